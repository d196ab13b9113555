"""Scores. A score depends on the path taken, so a play keeps it and a position does not."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from sol_solitaire.model.moves import Turn
from sol_solitaire.model.position import Position


class Subtotal(NamedTuple):
    """What some piles score together: their names, the points, and a word or two on why."""

    piles: str
    points: int
    words: str = ""


class Scoring(ABC):
    """A way to keep score. A subclass's docstring goes on the game's rules page."""

    lower_is_better: ClassVar[bool] = False
    banked: ClassVar[bool] = False
    """Whether a player's scores add up from deal to deal, as winnings do."""

    def opening(self, position: Position) -> int:
        """The score before any move."""
        return 0

    def subtotals(self, position: Position) -> Iterable[Subtotal]:
        """The parts of the score that a view shows beside their piles, such as each row's."""
        return ()

    @abstractmethod
    def after(self, score: int, turns: Sequence[Turn]) -> int:
        """The score after the last of `turns`, given the score before it."""
