"""The choices in a kind of pile's rule data."""

from enum import Enum


class Lift(Enum):
    """What may be picked up from a pile."""

    NONE = "nothing"
    TOP = "the top card"
    RUN = "any run"
    SUPERMOVE = "a run that could move card by card through the free cells and empty piles"
    TOP_OR_PILE = "the top card or the whole pile"
    ANY = "any face-up card, with all that lies on it"


class Start(Enum):
    """What an empty pile takes, where that is not a fixed rank."""

    ANY = "any card"
    NEVER = "nothing"
    BASE = "a card of the base rank"


class Layout(Enum):
    """A hint at how to draw piles."""

    SQUARED = "the top card only"
    FAN = "every card"
    SIDEWAYS = "every card, a pile to a line"
    GRID = "top cards, in rows of `columns`"
    BRICKS = "top cards, in rows of `columns` and of one fewer, by turns"
    LINE = "top cards, in a line that closes up"
    PYRAMID = "top cards, each above those that cover it"
    DIAL = "top cards, clockwise round a dial, with any thirteenth in the middle"
