"""What the two searches have in common, and choosing between them."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from typing import Literal, Protocol

from sol_solitaire import Game, Move, Position
from sol_tool_solver.facts import EVERY_PRUNING, Pruning, facts_of
from sol_tool_solver.shape import is_settled
from sol_tool_solver.weights import Weights, style_of

MEGABYTE = 2**20

Status = Literal["searching", "won", "exhausted", "full"]


class Engine(Protocol):
    """A complete search of one game, which is run a few states at a time."""

    name: str

    def start(
        self, position: Position, floors: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        """Begin afresh. `floors` counts the unknown cards in each pile: a line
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


@cache
def kernel_is_compiled() -> bool:
    """Uncompiled, the kernel would be no faster than the general search."""
    spec = find_spec("sol_tool_solver.kernel.search")
    return bool(spec and spec.origin and spec.origin.endswith(tuple(EXTENSION_SUFFIXES)))


def warm_up() -> None:
    """Import the searches, so that a short time limit is not spent on that."""
    import_module("sol_tool_solver.solving")
    import_module(
        "sol_tool_solver.kernel.driver" if kernel_is_compiled() else "sol_tool_solver.general"
    )


def engine_for(
    game: Game,
    position: Position,
    memory: int,
    *,
    prunings: Pruning = EVERY_PRUNING,
    weights: Weights | None = None,
    hasty: bool = False,
    general: bool = False,
) -> Engine:
    """The kernel, if it is compiled and can express the game; or else the general search."""
    facts = facts_of(game, position)
    weights = weights or style_of(facts).solving
    if not is_settled(game, position):
        prunings, general = Pruning(0), True
    if kernel_is_compiled() and not general:
        from sol_tool_solver.kernel import driver, tables

        if tables.can_express(facts) and tables.can_hold(position):
            return driver.Kernel(facts, prunings, weights, memory, hasty)
    from sol_tool_solver.general import General

    return General(facts, prunings, weights, memory)
