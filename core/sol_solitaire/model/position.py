"""A position: everything that decides what is legal and whether the game is won."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from sol_solitaire.model.cards import Card, Cards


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

    def __getitem__(self, pile: str) -> Cards:
        return self.cards[self._indexes[pile]]

    def top(self, pile: str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self[pile]
        return cards[-1] if cards else None

    def cards_in(self, names: str) -> Cards:
        """All the cards in the piles that some names or letters stand for: `"w t"`."""
        return sum((self[pile] for pile in selected(names, self._indexes)), ())

    def items(self) -> Iterator[tuple[str, Cards]]:
        """Each pile's name and cards, in pile order."""
        return zip(self._indexes, self.cards, strict=True)


def selected(names: str, piles: Collection[str]) -> list[str]:
    """The piles that some names or letters stand for, in the order given."""
    return [pile for name in names.split() for pile in piles if name in (pile, pile[0])]
