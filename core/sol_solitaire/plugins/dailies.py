"""Asking plugins for the game and the deal of a day."""

import re
from datetime import date

from sol_solitaire.model.errors import SolError
from sol_solitaire.play import Daily
from sol_solitaire.plugins.manager import instance_of, plugins
from sol_solitaire.rules.game import Game
from sol_solitaire.text.plain import quoted

_FIRST_DAY = date(2000, 1, 1)


def today() -> date:
    """The local date."""
    return date.today()


def read_day(text: str) -> date:
    """The day that `2026-12-25` stands for. Raises SolError unless it has come."""
    try:
        day = date(*map(int, re.split("[-/.]", text.strip())))
    except (OverflowError, TypeError, ValueError):
        raise SolError(f"{quoted(text)} is not a day. Write one as {today()}.") from None
    if not _FIRST_DAY <= day <= today():
        raise SolError(f"There is a daily deal for each day from {_FIRST_DAY} to today, not {day}.")
    return day


def date_seed(day: date) -> int:
    """The day as a number, such as 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day


def game_of_the_day(day: date) -> str | None:
    """The id of the game that everybody gets on a day, if a plugin names one."""
    return plugins().first("sol_game_of_the_day", instance_of(str), day=day)


def daily_deal(game: Game, day: date) -> Daily:
    """A game's deal for a day. If no plugin chooses one, its seed is the date."""

    def checked(answer: object) -> Daily:
        daily = instance_of(Daily)(answer)
        game.deal(daily.seed)
        return daily._replace(day=day)

    chosen = plugins().first("sol_daily_deal", checked, game=game, day=day)
    return chosen or Daily(day, date_seed(day))
