"""Moves, and the record of what they did."""

from enum import Enum, auto
from typing import NamedTuple

from sol_solitaire.model.cards import Cards
from sol_solitaire.model.position import Position


class Move(NamedTuple):
    """The top `size` cards of one pile, to another. It prints in canonical form.

    >>> str(Move("w", "f1")), str(Move("t1", "t2", 3)), str(DEAL)
    ('w f1', 't1 t2 3', 'deal')
    """

    source: str
    target: str
    size: int = 1

    def __repr__(self) -> str:
        return "DEAL" if self == DEAL else f"Move({self.source!r}, {self.target!r}, {self.size})"

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        piles = f"{self.source} {self.target}"
        return piles if self.size == 1 else f"{piles} {self.size}"


DEAL = Move("", "", 0)
"""Whatever the stock does now: turn, deal a row or redeal."""


class Action(Enum):
    """The kinds of step."""

    MOVE = auto()
    TURN_UP = auto()
    GATHER = auto()
    REDEAL = auto()
    SHUFFLE = auto()


class Step(NamedTuple):
    """One thing that a move did. `cards` are as they lay afterwards, face up or down."""

    action: Action
    cards: Cards = ()
    source: str = ""
    target: str = ""


class Turn(NamedTuple):
    """A move that was made, with everything that followed from it."""

    before: Position
    move: Move
    steps: tuple[Step, ...]
    after: Position
