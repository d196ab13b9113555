"""The record in words, tables and JSON."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from datetime import date, datetime

from sol_solitaire import SolError, counted
from sol_solitaire.tools import (
    Play,
    appraisals,
    duration,
    find_game,
    game_of_the_day,
    own_game_ids,
    tabulated,
)
from sol_tool_stats import dailies, database
from sol_tool_stats.bank import balance_with
from sol_tool_stats.record import Record, records
from sol_tool_stats.row import Row, counted_once, plugin_of
from sol_tool_stats.skill import Appraisals, Skill, trend

_RECENT = 10
_HEADING = ("GAME", "PLAYED", "WON", "STREAK", "LONGEST", "TIME", "MOVES", "SCORE")
_SKILL_HEADING = ("YOUR PLAY", "OF WINNABLE", "CLEAN", "HELPED", "TO PAR", "BLUNDERS")
_CATCHING_UP_SECONDS, _BAR, _FIRST_YEAR = 2, 20, 2000


def after_an_ending(play: Play) -> list[str]:
    """What is said under a win, or under a loss that has cost something."""
    bank = balance_with(play)
    said = [] if bank is None else [f"Your bank stands at {bank}."]
    if cause := database.flush():
        said.append(f"The result is not stored yet: {cause}. sol tries again at every line.")
    if play.result != "won":
        return said
    (record,) = records(database.rows_like(play), appraisals(0))
    in_a_row = record.skill.clean_streak
    streak = f", {in_a_row} in a row" if in_a_row > 1 else ""
    sets_a_best = record.won > 1 and play.from_seed and not play.assisted
    fastest = sets_a_best and round(play.seconds, 1) == record.best_seconds
    wins = f"{counted(record.won, 'win')} in {counted(record.played, 'game')}"
    return [
        " ".join(
            [
                f"Your record: {wins}{streak}.",
                *(["This is your fastest."] if fastest else []),
                *said,
            ]
        ),
        *_to_share(play),
    ]


def _to_share(play: Play) -> list[str]:
    if not play.daily:
        return []
    days = dailies.best_of_each_day(database.rows(), today := date.today())
    return dailies.to_share(Row.of(play), play.daily.day, dailies.streak(days, today))


def dailies_in_words(month: str | None, *, at_the_prompt: bool) -> Iterator[str]:
    """Today's game, a month's calendar, and any result of today's to share."""
    today, first = date.today(), _month(month)
    days = dailies.best_of_each_day(database.rows(), today)
    if game := game_of_the_day(today):
        command = "play daily" if at_the_prompt else "sol play --daily"
        yield from (f"The game of the day is {find_game(game).title}. Type: {command}", "")
    yield from dailies.calendar(days, today, first, at_the_prompt=at_the_prompt)
    if shared := _todays_result(days, today):
        yield from ("", *shared)


def dailies_as_json(month: str | None) -> str:
    """The same, for a program."""
    days = dailies.best_of_each_day(database.rows(), today := date.today())
    return json.dumps(
        {
            "day": str(today),
            "game": game_of_the_day(today),
            "streak": dailies.streak(days, today),
            "results": {str(day): row.result for day, row in days.items()},
            "missed": list(map(str, dailies.missed(days, today, _month(month)))),
            "share": "\n".join(_todays_result(days, today)) or None,
        }
    )


def _todays_result(days: dailies.Days, today: date) -> list[str]:
    row = days.get(today)
    return dailies.to_share(row, today, dailies.streak(days, today)) if row and row.result else []


def _month(typed: str | None) -> date:
    now = date.today().replace(day=1)
    with suppress(ValueError):
        month = datetime.strptime(typed, "%Y-%m").date() if typed else now
        if month.year >= _FIRST_YEAR and month <= now:
            return month
    raise SolError(f'"{typed}" is not a month from {_FIRST_YEAR}-01 to {now:%Y-%m}.')


def as_json(game: str | None) -> str:
    """The record of one game, or of all."""
    rows = _rows_of(game)
    known, days = _appraisals(rows), dailies.best_of_each_day(rows, date.today())
    return json.dumps(
        {
            "games": list(map(_fields, records(rows, known))),
            "recent": list(map(_deal, _recent(rows))),
            "daily": {str(day): row.result for day, row in days.items()},
            "trend": [period._asdict() for period in trend(_finished(rows), known)],
        }
    )


def in_words(game: str | None, *, at_the_prompt: bool) -> Iterator[str]:
    """The statistics as tables and a calendar."""
    rows, today = _rows_of(game), date.today()
    summed = records(rows, known := _appraisals(rows))
    if with_results := [record for record in summed if record.played]:
        yield from tabulated([_HEADING, *map(_cells, with_results)])
        yield from ("", *tabulated([_SKILL_HEADING, *map(_skill_cells, with_results)]))
        if undecided := sum(record.skill.undecided for record in with_results):
            yield f"Taken as winnable, though not proved so: {counted(undecided, 'lost deal')}."
    else:
        yield "No result yet. A game counts once it is won, out of moves, or given up with n."
    for record in summed:
        if record.bank is not None:
            yield f"Bank in {_name(record)}: {record.bank}"
    if periods := trend(_finished(rows), known):
        yield from ("", "Clean wins of winnable deals, from earlier games to your latest")
        yield from (f"  {line}" for line in tabulated(map(_bar, periods)))
    if days := dailies.best_of_each_day(rows, today):
        yield ""
        yield from dailies.calendar(days, today, _month(None), at_the_prompt=at_the_prompt)
    if recent := _recent(rows):
        yield from ("", "Recent deals")
        yield from (f"  {line}" for line in tabulated(map(_deal_cells, recent)))


def _rows_of(name: str | None) -> list[Row]:
    if not name:
        return database.rows()
    try:
        game = find_game(name)
    except SolError:
        if rows := database.rows(name):  # A record outlives its game's plugin.
            return rows
        raise
    return [row for row in database.rows(game.id) if row.maker == plugin_of(game)]


def _finished(rows: list[Row]) -> list[Row]:
    return [row for row in counted_once(rows) if row.result]


def _appraisals(rows: list[Row]) -> Appraisals:
    return appraisals(_CATCHING_UP_SECONDS) if _finished(rows) else {}


def _fields(record: Record) -> dict[str, object]:
    fields = asdict(record)
    del fields["skill"]
    return fields | record.skill._asdict()


def _skill_cells(record: Record) -> list[object]:
    skill = record.skill
    par = "-" if skill.moves_to_par is None else f"{skill.moves_to_par - 1:+.0%}"
    won = f"{record.won} of {skill.could_be_won}"
    return [_name(record), won, skill.clean_wins, record.assisted_wins, par, _blunders(skill)]


def _blunders(skill: Skill) -> str:
    rate = skill.blunders / max(skill.judged, 1)
    return f"{rate:.1f} a game, in {skill.judged}" if skill.judged else "-"


def _bar(period: Skill) -> list[str]:
    bar = ("#" * round(_BAR * period.clean_wins / period.could_be_won)).ljust(_BAR, ".")
    blunders = counted(period.blunders, "blunder") if period.judged else ""
    return [bar, f"{period.clean_wins} of {period.could_be_won}", blunders]


def _recent(rows: list[Row]) -> list[Row]:
    return counted_once(rows)[-_RECENT:][::-1]


def _name(record: Record) -> str:
    maker = record.plugin or ""
    is_namesake = maker.endswith(".py") or (maker and record.game in own_game_ids())
    options = "".join(f" {name}={value}" for name, value in record.options.items())
    return record.game + (f" ({record.plugin})" if is_namesake else "") + options


def _cells(record: Record) -> list[object]:
    time = None if record.best_seconds is None else duration(record.best_seconds)
    bests = (
        "-" if best is None else best for best in (time, record.fewest_moves, record.best_score)
    )
    won = f"{record.won} ({record.won / record.played:.0%})"
    streaks = record.skill.clean_streak, record.skill.best_clean_streak
    return [_name(record), record.played, won, *streaks, *bests]


def _deal(row: Row) -> dict[str, object]:
    kept = ("game", "seed", "result", "date", "seconds", "score", "hints", "undos")
    fields = {name: getattr(row, name) for name in kept}
    return fields | {"move_count": row.moves, "options": row.chosen, "assisted": bool(row.assisted)}


def _deal_cells(row: Row) -> list[object]:
    day = datetime.fromisoformat(row.date).astimezone().date()
    deal = "from a position" if row.seed is None else f"deal {row.seed}"
    result = (row.result or "no result") + (", assisted" if row.assisted else "")
    return [day, f"{row.game} {row.options}".strip(), deal, result]
