"""What the kernel and the general search have in common."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from sol_solitaire import Move, Position
from sol_tool_solver.evaluation.weights import Weights

MEGABYTE = 2**20

Status = Literal["searching", "won", "exhausted", "full"]


Method = Literal["best first", "beam", "flat beam"]
"""A flat beam takes the whole game as one stage."""
Slot = tuple[str, int]
"""A pile's name, and a height in it."""
Trial = Callable[[int, int], int]
"""Given the number of a sample and of a line, it plays on from there, and gives the cost."""

_STATUS_COSTS = {"won": -400, "exhausted": 400}


def cost_of_outcome(status: Status, best_cost: int) -> int:
    """What a trial's search comes to."""
    return best_cost + _STATUS_COSTS.get(status, 0)


class Exit(NamedTuple):
    """A line that ends by showing an unknown card, and how much more it costs than the best."""

    moves: list[Move]
    excess: int = 0


class Win(NamedTuple):
    """How many moves a win has, and how many cards it brings home."""

    length: int
    home: int


class Engine(Protocol):
    """A complete search of one game, which is run a few states at a time."""

    name: str

    def weigh(self, weights: Weights) -> None:
        """Order the search by other weights, from the next start on."""

    def start(
        self,
        position: Position,
        unknown: Collection[Slot] | None = None,
        avoid: Iterable[Position] = (),
    ) -> None:
        """Begin afresh. No line passes through a position to `avoid`.

        Given the places of the `unknown` cards, a line ends where one shows, or at a shuffle.
        """

    def run(self, states: int) -> Status:
        """Meet about so many more states."""

    def plan(self, size: int) -> Status:
        """Look for exits, among so many states or in a beam so wide, and further if need be."""

    @property
    def states(self) -> int:
        """How many it has met since the start."""

    @property
    def effort(self) -> int:
        """The work that it has ever done. A unit takes about a ten-millionth of a second."""

    @property
    def best_cost(self) -> int:
        """The lowest cost of any state that shows nothing unknown. A win's is 0."""

    def best_line(self) -> list[Move]:
        """The moves to that state."""

    def checked_win(self) -> Win:
        """The size of that line, which must win. Raises SolError unless it replays."""

    def exits(self, count: int, margin: int) -> list[Exit]:
        """The best few exits, the best first, as far as their excess is within a margin."""

    def shortened(self, line: Sequence[Move]) -> list[Move]:
        """One of those lines, or the best, without its detours. The search cannot go on after."""

    def trial(
        self,
        position: Position,
        unknown: Collection[Slot],
        lines: Sequence[Sequence[Move]],
        size: int,
        plans: int,
    ) -> Trial:
        """A way to try lines on samples of a position's unknown cards, with searches of a size.

        After a line it follows so many plans, as a player could; or with none, it knows the cards.
        """
