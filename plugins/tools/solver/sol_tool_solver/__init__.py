"""Hints, auto-play, proved endings, solving, win rates and environments, for any game.

This module is loaded whenever sol is, so each hook imports what it needs.
"""

from collections.abc import Callable, Sequence

from sol_solitaire import Game, Move, Position, hookimpl
from sol_solitaire.tools import Hint, Play, PromptCommand, Solution

fallback = hookimpl(trylast=True)
"""A plugin that knows a game better is asked first."""


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    from sol_tool_solver.commands import solve, survey, train

    return {"solve": solve, "survey": survey, "train": train}


@hookimpl
def sol_prompt_commands() -> dict[str, PromptCommand]:
    from sol_tool_solver.verdicts import solve_here

    return {"solve": solve_here}


@fallback
def sol_function(name: str) -> Callable[..., object] | None:
    if name == "survey":
        from sol_tool_solver.survey.sweep import survey

        return survey
    if name == "environment":
        from sol_tool_solver.environment.env import Solitaire

        return Solitaire
    return None


@fallback
def sol_solve(game: Game, position: Position, seconds: float, states: int | None) -> Solution:
    from sol_tool_solver.solving import solve

    return solve(game, position, seconds, states)


@fallback
def sol_samples(play: Play, count: int) -> Sequence[Position]:
    from sol_tool_solver.hints.determinization import samples

    return samples(play, count)


@fallback
def sol_winnable_seed(game: Game, difficulty: str | None, seconds: float) -> int | None:
    from sol_tool_solver.winnable import winnable_seed

    return winnable_seed(game, difficulty, seconds)


@fallback
def sol_live_verdict(play: Play) -> str:
    from sol_tool_solver.live_verdict import live_verdict

    return live_verdict(play)


@fallback
def sol_hint(play: Play, declined: Sequence[Move]) -> Hint:
    from sol_tool_solver.hints.adviser import hint

    return hint(play, declined)


@fallback
def sol_safe_moves(game: Game, position: Position) -> Sequence[Move]:
    from sol_tool_solver.autoplay import safe_moves

    return safe_moves(game, position)


@fallback
def sol_sure_win(game: Game, position: Position) -> Sequence[Move] | None:
    from sol_tool_solver.autoplay import sure_win

    return sure_win(game, position)


@fallback
def sol_dead_end(play: Play) -> str | None:
    from sol_tool_solver.endings import dead_end

    return dead_end(play)


@hookimpl
def sol_plugin_note() -> str:
    from sol_tool_solver.dispatch import kernel_is_compiled

    return "compiled kernel" if kernel_is_compiled() else "general search only (no C compiler)"
