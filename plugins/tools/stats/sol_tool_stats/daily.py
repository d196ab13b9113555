"""A calendar of the daily deals, whose seeds are dates."""

from calendar import Calendar, day_abbr
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from sol_solitaire import counted
from sol_tool_stats.row import Row

_MARKS = {"won": "*", "lost": "x", None: "."}


def results(rows: Sequence[Row], today: date) -> dict[date, str | None]:
    """Each day's best result, in any game."""
    days: dict[date, str | None] = {}
    for row in sorted(rows, key=lambda row: (row.result == "won", row.result == "lost")):
        with suppress(ValueError):
            if len(digits := str(row.seed)) == len("20261225") and digits.startswith("20"):
                days[date.fromisoformat(digits)] = row.result
    return {day: days[day] for day in sorted(days) if day <= today}


def calendar(days: dict[date, str | None], today: date) -> Iterator[str]:
    """This month, and the days won in a row."""
    yield f"Daily deals, {today:%B %Y} (* won, x lost, . begun)"
    yield "  " + "  ".join(name[:2].ljust(3) for name in day_abbr).rstrip()
    for week in Calendar().monthdatescalendar(today.year, today.month):
        cells = (
            f"{day.day:2}{_MARKS[days[day]] if day in days else ' '}"
            if day.month == today.month
            else "   "
            for day in week
        )
        yield "  " + "  ".join(cells).rstrip()
    # Today's deal may yet be won, so it does not end a streak.
    day, streak = today - timedelta(days.get(today) != "won"), 0
    while days.get(day) == "won":
        day, streak = day - timedelta(1), streak + 1
    if streak > 1:
        yield f"  Won {counted(streak, 'day')} in a row."
