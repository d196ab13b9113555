"""A player's record, kept through the observer hooks alone."""

from collections.abc import Callable
from typing import Annotated

import typer

from sol_solitaire import hookimpl
from sol_solitaire.tools import JsonOption, Play


def stats(
    game: Annotated[str | None, typer.Argument(help="Only this game.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show your record, and recent deals."""
    from sol_tool_stats.report import show

    show(game, as_json)


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"stats": stats}


@hookimpl
def sol_play_started(play: Play) -> None:
    from sol_tool_stats import database

    database.store(play)


@hookimpl
def sol_play_ended(play: Play) -> list[str]:
    from sol_tool_stats import database, report

    is_news = database.store(play)
    return [report.after_a_win(play)] if is_news and play.result == "won" else []
