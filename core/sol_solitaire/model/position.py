"""A position: everything that decides what is legal and whether the game is won."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from sol_solitaire.model.cards import Card, Cards


class Named(Protocol):
    """A pile."""

    name: str


@dataclass(frozen=True, slots=True)
class Position:
    """The cards in every pile, bottom to top. Immutable and hashable; a `Game` makes them."""

    _indexes: Mapping[str, int] = field(compare=False, repr=False)
    cards: tuple[Cards, ...]
    """Each pile's cards, at its `index`."""
    redeals: int | None = None
    """How many are left, or None where there is no limit or no redeal."""
    shuffle_key: int | None = None
    """In a game that reshuffles, the hidden number that fixes how."""

    def __getitem__(self, pile: Named | str) -> Cards:
        return self.cards[self._indexes[pile if isinstance(pile, str) else pile.name]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._indexes)

    def top(self, pile: Named | str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self[pile]
        return cards[-1] if cards else None

    def cards_in(self, piles: Iterable[Named] | str) -> Cards:
        """All the cards in some piles, which may be given by their names or letters: `"w t"`."""
        each = selected(piles, self._indexes) if isinstance(piles, str) else piles
        return tuple(card for pile in each for card in self[pile])

    def items(self) -> Iterator[tuple[str, Cards]]:
        """Each pile's name and cards, in pile order."""
        return zip(self._indexes, self.cards, strict=True)


def selected(names: str, piles: Collection[str]) -> list[str]:
    """The piles that some names or letters stand for, in the order given."""
    return [pile for name in names.split() for pile in piles if name in (pile, pile[0])]
