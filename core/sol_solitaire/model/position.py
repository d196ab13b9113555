"""A position: everything that decides what is legal and whether the game is won."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sol_solitaire.model.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Position:
    """The cards in every pile, bottom to top. Immutable and hashable; a `Game` makes them."""

    indexes: Mapping[str, int] = field(compare=False, repr=False)
    piles: tuple[Cards, ...]
    redeals: int | None = None
    """How many are left, or None where there is no limit or no redeal."""
    shuffle: int | None = None
    """The hidden key of a game whose redeals shuffle."""

    def __getitem__(self, pile: str) -> Cards:
        return self.piles[self.indexes[pile]]

    def top(self, pile: str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self[pile]
        return cards[-1] if cards else None

    def items(self) -> Iterator[tuple[str, Cards]]:
        """Each pile's name and cards, in pile order."""
        return zip(self.indexes, self.piles, strict=True)
