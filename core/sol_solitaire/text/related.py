"""What a rules page says of the games that are like its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sol_solitaire.model.phrases import listed

_MOST_NAMED = 8


class Relatives(NamedTuple):
    """The titles of a game's relatives, with the best known first."""

    original: str | None = None
    """The game that it is a variant of."""
    variants: Sequence[str] = ()
    others: Sequence[str] = ()
    """The rest of its family."""

    def sentences(self, family: str | None) -> Iterator[str]:
        """A few of each sort, and how to find the rest."""
        if self.original:
            yield f"It is a variant of {self.original}."
        if self.variants:
            yield f"Variants of it: {_some(self.variants)}."
        if self.others:
            yield f"Also in the {family} family: {_some(self.others)}."
        if family and max(len(self.variants), len(self.others)) > _MOST_NAMED:
            name = f'"{family}"' if not family.isalpha() else family
            yield f"To see the whole family, run: sol list --kind {name.lower()}"


def _some(titles: Sequence[str]) -> str:
    if len(titles) <= _MOST_NAMED:
        return listed(titles)
    return listed([*titles[: _MOST_NAMED - 1], f"{len(titles) - _MOST_NAMED + 1} more"])
