"""Choosing between the two searches."""

from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from sol_solitaire import Game, Position
from sol_tool_solver.analysis import EVERY_PRUNING, Pruning, analysis_of, is_settled
from sol_tool_solver.engine import Engine
from sol_tool_solver.heuristic import Weights, style_of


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
    streamlined: bool = False,
    general: bool = False,
) -> Engine:
    """The kernel, if it is compiled and can express the game; or else the general search."""
    analysis = analysis_of(game, position)
    weights = weights or style_of(analysis).solving
    if not is_settled(game, position):
        prunings, general = Pruning(0), True
    if kernel_is_compiled() and not general:
        from sol_tool_solver.kernel import driver, encoding

        if encoding.can_express(analysis) and encoding.can_hold(position):
            return driver.Kernel(analysis, prunings, weights, memory, streamlined)
    from sol_tool_solver.general import General

    return General(analysis, prunings, weights, memory)
