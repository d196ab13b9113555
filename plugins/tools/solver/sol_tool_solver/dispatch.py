"""Choosing between the two searches. The kernel gets only what it is sure to play rightly."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from sol_solitaire import Game, Position
from sol_tool_solver.analysis import analysis_of, is_settled
from sol_tool_solver.analysis.proofs import EVERY_PRUNING, Pruning
from sol_tool_solver.engine import Engine, Method
from sol_tool_solver.evaluation.strategy import Table
from sol_tool_solver.evaluation.weights import Weights, style_of, weights_for_table
from sol_tool_solver.kernel.codes import UNLIMITED
from sol_tool_solver.kernel.encoding import Encoding, UnsupportedError


@cache
def kernel_is_compiled() -> bool:
    """Uncompiled, the kernel would be no faster than the general search."""
    spec = find_spec("sol_tool_solver.kernel.joined")
    return bool(spec and spec.origin and spec.origin.endswith(tuple(EXTENSION_SUFFIXES)))


def warm_up() -> None:
    """Import the searches, so that a short time limit is not spent on that."""
    import_module("sol_tool_solver.solving")
    import_module(
        "sol_tool_solver.kernel.driver" if kernel_is_compiled() else "sol_tool_solver.general"
    )


@lru_cache(maxsize=16)
def encoding_of(game: Game) -> Encoding:
    """A game's numbers, made once. Raises UnsupportedError."""
    return Encoding(game)


def obstacle(game: Game, position: Position) -> str | None:
    """What keeps a position out of the kernel, in words that follow "because of"; or None."""
    try:
        encoding = encoding_of(game)
    except UnsupportedError as error:
        return str(error)
    if (position.redeals or 0) >= UNLIMITED:
        return f"its {position.redeals} redeals, as the kernel counts to {UNLIMITED - 1}"
    if encoding.steps and not is_settled(game, position):
        return "an automatic step that is still to be made in this position"
    return None if kernel_is_compiled() else "the lack of a C compiler when sol was installed"


def engine_for(
    game: Game,
    position: Position,
    memory: int,
    *,
    prunings: Pruning = EVERY_PRUNING,
    weights: Weights | None = None,
    streamlined: bool = False,
    general: bool = False,
    method: Method = "best first",
    table: Table | None = None,
) -> Engine:
    """The kernel if nothing is in its way, or else the general search."""
    analysis = analysis_of(game, position)
    weights = weights or (weights_for_table() if table else style_of(analysis).solving)
    if not general and not obstacle(game, position):
        from sol_tool_solver.kernel.driver import Kernel

        return Kernel(
            analysis, encoding_of(game), prunings, weights, memory, streamlined, method, table
        )
    from sol_tool_solver.general import General

    return General(
        analysis, prunings if is_settled(game, position) else Pruning(0), weights, memory
    )
