"""A position as the player sees it, for a bot that means to play fair."""

from collections.abc import Iterable, Iterator, Mapping

from sol_solitaire.model.cards import Card
from sol_solitaire.model.moves import Move
from sol_solitaire.model.position import piles_as_text, selected

Seen = tuple[Card | None, ...]


class FairView:
    """All that a player sees of a position, with None for each unseen card. It is hashable."""

    # It is no dataclass, since making one would slow every start of sol.
    def __init__(
        self,
        piles: Mapping[str, Seen],
        redeals: int | None,
        moves: Iterable[Move],
        status: str,
        progress: int,
    ) -> None:
        self._piles = piles
        self.redeals = redeals
        """How many are left, or None where there is no limit or no redeal."""
        self.moves = tuple(moves)
        """Every legal move."""
        self.status = status
        """`playing`, `won` or `stuck`."""
        self.progress = progress
        """A number that is higher nearer a win."""

    def __getitem__(self, pile: str) -> Seen:
        return self._piles[pile]

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FairView) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((*self._piles.values(), self.redeals))

    def __repr__(self) -> str:
        return piles_as_text(self.items())

    def top(self, pile: str) -> Card | None:
        """The pile's top card, if it has one that shows."""
        return cards[-1] if (cards := self[pile]) else None

    def cards_in(self, piles: str) -> Seen:
        """All the cards in the piles that some names or letters stand for: `"w t"`."""
        return tuple(card for pile in selected(piles, self._piles) for card in self[pile])

    def items(self) -> Iterator[tuple[str, Seen]]:
        """Each pile's name and cards, from bottom to top."""
        return iter(self._piles.items())
