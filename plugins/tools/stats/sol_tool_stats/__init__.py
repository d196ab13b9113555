"""A player's record, kept through the observer hooks alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated
from weakref import WeakKeyDictionary

import typer

from sol_solitaire import hookimpl
from sol_solitaire.tools import JsonOption, OptionalGameArgument, Play, PromptCommand, say

_stored: WeakKeyDictionary[Play, object] = WeakKeyDictionary()


def stats(
    game: OptionalGameArgument = None,
    as_json: JsonOption = False,
) -> None:
    """Show your record and recent deals, in every game or in one."""
    from sol_tool_stats import report

    say(*[report.as_json(game)] if as_json else report.in_words(game, at_the_prompt=False))


def stats_here(play: Play, words: Sequence[str]) -> str:
    """your record"""
    from sol_tool_stats import report

    return "\n".join(report.in_words(" ".join(words) or None, at_the_prompt=True))


def daily(
    month: Annotated[
        str | None, typer.Argument(metavar="[YYYY-MM]", help="The calendar's month.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the game of the day, your calendar, and a result to share."""
    from sol_tool_stats import report

    if as_json:
        say(report.dailies_as_json(month))
    else:
        say(*report.dailies_in_words(month, at_the_prompt=False))


def daily_here(play: Play, words: Sequence[str]) -> str:
    """your calendar"""
    from sol_tool_stats import report

    return "\n".join(report.dailies_in_words(" ".join(words), at_the_prompt=True))


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"stats": stats, "daily": daily}


@hookimpl
def sol_prompt_commands() -> dict[str, PromptCommand]:
    return {"stats": stats_here, "daily": daily_here}


@hookimpl
def sol_play_started(play: Play) -> None:
    from sol_tool_stats import database
    from sol_tool_stats.row import original_of

    _stored[play] = _at_stake(play)
    # A copy's win is stored only as it happens, since it may have come with the original.
    if play.result != "won" or original_of(play.id) == play.id:
        database.store(play)


@hookimpl
def sol_play_left(play: Play) -> None:
    sol_play_started(play)


@hookimpl
def sol_play_changed(play: Play) -> None:
    from sol_tool_stats import database

    if _stored.get(play) != _at_stake(play):
        sol_play_started(play)
    else:
        database.flush()


@hookimpl
def sol_play_ended(play: Play) -> list[str]:
    from sol_tool_stats import database, report
    from sol_tool_stats.row import original_of

    original = original_of(play.id)
    earlier = [row for row in database.rows(play.game.id) if row.original == original]
    if any(row.result == "won" and row.id == play.id for row in earlier):
        return []
    play.assisted |= any(row.assisted for row in earlier)  # An earlier save does not know.
    _stored[play] = _at_stake(play)
    database.store(play)
    return report.after_an_ending(play)


def _at_stake(play: Play) -> object:
    """What must be stored as soon as it changes, in case sol is killed."""
    from sol_tool_stats.bank import banks

    return play.id, play.result, play.assisted, banks(play.game) and (play.begun, play.score)


@hookimpl
def sol_records(makers: Mapping[str, str]) -> dict[str, tuple[int, int]]:
    from sol_tool_stats import database
    from sol_tool_stats.record import wins_and_results

    return wins_and_results(
        [r for r in database.rows() if (r.maker or "sol") == makers.get(r.game)]
    )


@hookimpl
def sol_play_facts(play: Play) -> list[str]:
    from sol_tool_stats.bank import balance_with

    balance = balance_with(play)
    return [] if balance is None else [f"bank {balance}"]
