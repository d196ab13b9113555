"""A player's record, kept through the observer hooks alone."""

from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from sol_solitaire import hookimpl
from sol_solitaire.tools import JsonOption, Play, PromptCommand, say


def stats(
    game: Annotated[str | None, typer.Argument(help="Only this game.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show your record, and recent deals."""
    from sol_tool_stats import report

    say(*[report.as_json(game)] if as_json else report.in_words(game))


def stats_here(play: Play, words: Sequence[str]) -> str:
    """your record"""
    from sol_tool_stats import report

    return "\n".join(report.in_words(" ".join(words) or None))


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"stats": stats}


@hookimpl
def sol_prompt_commands() -> dict[str, PromptCommand]:
    return {"stats": stats_here}


@hookimpl
def sol_play_started(play: Play) -> None:
    from sol_tool_stats import database

    database.store(play)


@hookimpl
def sol_play_left(play: Play) -> None:
    sol_play_started(play)


@hookimpl
def sol_play_ended(play: Play) -> list[str]:
    from sol_tool_stats import database, report

    return report.after_an_ending(play) if database.store(play) else []


@hookimpl
def sol_play_facts(play: Play) -> list[str]:
    from sol_tool_stats.bank import balance_with

    balance = balance_with(play)
    return [] if balance is None else [f"bank {balance}"]
