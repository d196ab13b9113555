"""The record in words, tables and JSON."""

import json
from dataclasses import asdict
from datetime import datetime

from sol_solitaire import SolError, counted
from sol_solitaire.tools import Play, duration, find_game, say, tabulated
from sol_tool_stats import database
from sol_tool_stats.database import Row
from sol_tool_stats.record import Record, parsed_options, records

_RECENT = 10
_HEADING = ("GAME", "PLAYED", "WON", "STREAK", "LONGEST", "TIME", "MOVES", "SCORE")


def after_a_win(play: Play) -> str:
    """The line for the win screen."""
    rows = [row for row in database.rows(play.game.id) if row.options == database.options_of(play)]
    (record,) = records(rows)
    streak = f", {record.streak} in a row" if record.streak > 1 else ""
    fastest = record.won > 1 and play.from_seed and round(play.seconds, 1) == record.best_seconds
    wins = f"{counted(record.won, 'win')} in {counted(record.played, 'game')}"
    return f"Your record: {wins}{streak}." + " This is your fastest." * fastest


def show(game: str | None, as_json: bool) -> None:
    """Print `sol stats`."""
    rows = database.rows(game and _id_of(game))
    recent = rows[-_RECENT:][::-1]
    if as_json:
        games = [asdict(record) for record in records(rows)]
        say(json.dumps({"games": games, "recent": list(map(_deal, recent))}))
        return
    if summed := records(rows):
        say(*tabulated([_HEADING, *map(_cells, summed)]))
    else:
        say("No result yet. A game counts once it is won, or given up with n.")
    if recent:
        say("", "Recent deals", *(f"  {line}" for line in tabulated(map(_deal_cells, recent))))


def _id_of(game: str) -> str:
    try:
        return find_game(game).id
    except SolError:
        if database.rows(game):  # A record outlives its game's plugin.
            return game
        raise


def _cells(record: Record) -> list[object]:
    options = "".join(f" {name}={value}" for name, value in record.options.items())
    time = None if record.best_seconds is None else duration(record.best_seconds)
    bests = (
        "-" if best is None else best for best in (time, record.fewest_moves, record.best_score)
    )
    won = f"{record.won} ({record.won / record.played:.0%})"
    return [record.game + options, record.played, won, record.streak, record.best_streak, *bests]


def _deal(row: Row) -> dict[str, object]:
    kept = ("game", "seed", "result", "date", "seconds", "score", "hints", "undos")
    fields = {name: getattr(row, name) for name in kept}
    return fields | {"move_count": row.moves, "options": parsed_options(row)}


def _deal_cells(row: Row) -> list[object]:
    day = datetime.fromisoformat(row.date).astimezone().date()
    deal = "from a position" if row.seed is None else f"deal {row.seed}"
    return [day, f"{row.game} {row.options}".strip(), deal, row.result or "no result"]
