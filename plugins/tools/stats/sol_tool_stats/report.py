"""The record in words, tables and JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date, datetime

from sol_solitaire import SolError, counted
from sol_solitaire.tools import Play, duration, find_game, own_game_ids, tabulated
from sol_tool_stats import daily, database
from sol_tool_stats.bank import balance_with
from sol_tool_stats.record import Record, records
from sol_tool_stats.row import Row, counted_once, plugin_of

_RECENT = 10
_HEADING = ("GAME", "PLAYED", "WON", "STREAK", "LONGEST", "TIME", "MOVES", "SCORE")


def after_an_ending(play: Play) -> list[str]:
    """What is said under a win, or under a loss that has cost something."""
    bank = balance_with(play)
    said = [] if bank is None else [f"Your bank stands at {bank}."]
    if cause := database.flush():
        said.append(f"The result is not stored yet: {cause}. sol tries again at every line.")
    if play.result != "won":
        return said
    (record,) = records(database.rows_like(play))
    streak = f", {record.streak} in a row" if record.streak > 1 else ""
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
        )
    ]


def as_json(game: str | None) -> str:
    """The record of one game, or of all."""
    rows = _rows_of(game)
    return json.dumps(
        {
            "games": [asdict(record) for record in records(rows)],
            "recent": list(map(_deal, _recent(rows))),
            "daily": {
                str(day): result for day, result in daily.results(rows, date.today()).items()
            },
        }
    )


def in_words(game: str | None) -> Iterator[str]:
    """The statistics as tables and a calendar."""
    rows, today = _rows_of(game), date.today()
    summed = records(rows)
    if with_results := [record for record in summed if record.played]:
        yield from tabulated([_HEADING, *map(_cells, with_results)])
    else:
        yield "No result yet. A game counts once it is won, out of moves, or given up with n."
    for record in summed:
        if record.bank is not None:
            yield f"Bank in {_name(record)}: {record.bank}"
        if record.assisted_wins:
            yield f"Assisted wins in {_name(record)}: {record.assisted_wins}"
    if days := daily.results(rows, today):
        yield from ("", *daily.calendar(days, today))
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


def _recent(rows: list[Row]) -> list[Row]:
    return counted_once(rows)[-_RECENT:][::-1]


def _name(record: Record) -> str:
    is_namesake = record.plugin and record.game in own_game_ids()
    options = "".join(f" {name}={value}" for name, value in record.options.items())
    return record.game + (f" ({record.plugin})" if is_namesake else "") + options


def _cells(record: Record) -> list[object]:
    time = None if record.best_seconds is None else duration(record.best_seconds)
    bests = (
        "-" if best is None else best for best in (time, record.fewest_moves, record.best_score)
    )
    won = f"{record.won} ({record.won / record.played:.0%})"
    return [_name(record), record.played, won, record.streak, record.best_streak, *bests]


def _deal(row: Row) -> dict[str, object]:
    kept = ("game", "seed", "result", "date", "seconds", "score", "hints", "undos")
    fields = {name: getattr(row, name) for name in kept}
    return fields | {"move_count": row.moves, "options": row.chosen, "assisted": bool(row.assisted)}


def _deal_cells(row: Row) -> list[object]:
    day = datetime.fromisoformat(row.date).astimezone().date()
    deal = "from a position" if row.seed is None else f"deal {row.seed}"
    result = (row.result or "no result") + (", assisted" if row.assisted else "")
    return [day, f"{row.game} {row.options}".strip(), deal, result]
