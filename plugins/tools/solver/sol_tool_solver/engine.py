"""What the two searches have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from sol_solitaire import Move, Position
from sol_tool_solver.evaluation.weights import Weights

MEGABYTE = 2**20

Status = Literal["searching", "won", "exhausted", "full"]


class Outcome(NamedTuple):
    """How a trial ended, its lowest cost, and the states that it took."""

    status: Status
    cost: int
    states: int


Trial = Callable[[Sequence[Move]], Outcome]
"""Given a line, it plays on from there."""


class Engine(Protocol):
    """A complete search of one game, which is run a few states at a time."""

    name: str

    def weigh(self, weights: Weights) -> None:
        """Order the search by other weights, from the next start on."""

    def start(
        self, position: Position, unknown_counts: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        """Begin afresh. `unknown_counts` counts the unknown cards in each pile: a line
        ends where one of those shows. No line passes through a position to `avoid`."""

    def run(self, states: int) -> Status:
        """Meet about so many more states."""

    def plan(self, states: int) -> Status:
        """As `run`, but it may go on for longer to find an exit."""

    @property
    def states(self) -> int:
        """How many it has met since the start."""

    @property
    def best_cost(self) -> int:
        """The lowest cost of any state that shows nothing unknown. A win's is 0."""

    def best_line(self) -> list[Move]:
        """The moves to that state."""

    def checked_win(self) -> int:
        """The length of that line, which must win. Raises SolError unless it replays."""

    def exits(self, count: int) -> list[list[Move]]:
        """The best few lines that end by showing an unknown card, the best first."""

    def shortened(self, line: Sequence[Move]) -> list[Move]:
        """One of those lines, or the best, without its detours. The search cannot go on after."""

    def trial(self, sample: Position, unknown_counts: Sequence[int], states: int) -> Trial:
        """A way to try lines from a position, with so many states for each search after them.

        Given `unknown_counts`, it plays on as a player could, and otherwise with all cards known.
        """
