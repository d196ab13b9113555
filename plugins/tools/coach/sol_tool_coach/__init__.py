"""A coach for any game: reviews, puzzles, lessons, fuller hints and the daily deal.

This module is loaded whenever sol is, so each hook imports what it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from sol_solitaire import Game, hookimpl

if TYPE_CHECKING:
    from datetime import date

    from sol_solitaire.tools import Appraisal, Daily, Hint, Play, PromptCommand

fallback = hookimpl(trylast=True)
"""A plugin that knows a game better is asked first."""


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    from sol_tool_coach.commands import learn, puzzle, review

    return {"review": review, "puzzle": puzzle, "learn": learn}


@hookimpl
def sol_prompt_commands() -> dict[str, PromptCommand]:
    from sol_tool_coach.words import learn, puzzle, review, why

    return {"review": review, "why": why, "puzzle": puzzle, "learn": learn}


@fallback
def sol_explain_hint(play: Play, hint: Hint) -> Hint:
    from sol_tool_coach.advice import explained

    return explained(play, hint)


@fallback
def sol_guard(play: Play) -> str | None:
    from sol_tool_coach.advice import warning

    return warning(play)


@fallback
def sol_game_of_the_day(day: date) -> str | None:
    from sol_tool_coach.daily import game_of

    return game_of(day)


@fallback
def sol_daily_deal(game: Game, day: date) -> Daily:
    from sol_tool_coach.daily import deal_of

    return deal_of(game, day)


@fallback
def sol_appraisals(seconds: float) -> Mapping[str, Appraisal]:
    from sol_tool_coach.appraisal import appraisals

    return appraisals(seconds)
