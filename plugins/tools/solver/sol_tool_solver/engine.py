"""What the two searches have in common."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from sol_solitaire import Move, Position

MEGABYTE = 2**20

Status = Literal["searching", "won", "exhausted", "full"]


class Engine(Protocol):
    """A complete search of one game, which is run a few states at a time."""

    name: str

    def start(
        self, position: Position, unknown_counts: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        """Begin afresh. `unknown_counts` counts the unknown cards in each pile: a line
        ends where one of those shows. No line passes through a position to `avoid`."""

    def run(self, states: int) -> Status:
        """Meet about so many more states."""

    @property
    def states(self) -> int:
        """How many it has met since the start."""

    @property
    def best_cost(self) -> int:
        """The lowest cost of any state that shows nothing unknown. A win's is 0."""

    def best_line(self) -> list[Move]:
        """The moves to that state."""

    def exits(self, count: int) -> list[list[Move]]:
        """The best few lines that end by showing an unknown card, the best first."""
