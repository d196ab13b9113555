"""The daily deals: a calendar, the streak, and a result to paste to a friend."""

from calendar import Calendar, day_abbr, monthrange
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from sol_solitaire import SolError, counted, load_game
from sol_solitaire.tools import duration, game_of_the_day
from sol_tool_stats.row import Row

Days = dict[date, Row]
_MARKS = {"won": "*", "lost": "x", None: "."}


def best_of_each_day(rows: Sequence[Row], today: date) -> Days:
    """Each day's best play, in any game. Of two that are as good, it is the first."""
    days: Days = {}
    for row in sorted(rows, key=lambda row: "*+x.".index(_mark(row))):
        # A deal whose seed is a date is that day's too.
        is_a_date = len(digits := str(row.seed)) == len("20261225") and digits.startswith("20")
        with suppress(ValueError):
            days.setdefault(date.fromisoformat(row.day or (digits if is_a_date else "")), row)
    return {day: days[day] for day in sorted(days) if day <= today}


def streak(days: Days, today: date) -> int:
    """The days in a row that were won without help. Today's may yet be, so it ends no streak."""
    day, count = today - timedelta(not _is_clean(days.get(today))), 0
    while _is_clean(days.get(day)):
        day, count = day - timedelta(1), count + 1
    return count


def missed(days: Days, today: date, month: date) -> list[date]:
    """The days of a month, and of the last week, that are over and were not won."""
    week = (today - timedelta(back) for back in range(1, 8) if month == today.replace(day=1))
    own = (month + timedelta(n) for n in range(monthrange(month.year, month.month)[1]))
    over = sorted(day for day in {*own, *week} if day < today)
    return [day for day in over if day not in days or days[day].result != "won"]


def calendar(days: Days, today: date, month: date, *, at_the_prompt: bool) -> Iterator[str]:
    """A month, the streak, and how to play a day that was missed."""
    yield f"Daily deals, {month:%B %Y} (* won, + won with help, x lost, . begun)"
    yield "  " + "  ".join(name[:2].ljust(3) for name in day_abbr).rstrip()
    for week in Calendar().monthdatescalendar(month.year, month.month):
        cells = (
            f"{d.day:2}{_mark(days.get(d))}" if d.month == month.month else "   " for d in week
        )
        yield "  " + "  ".join(cells).rstrip()
    if (count := streak(days, today)) > 1:
        yield f"  Won {counted(count, 'day')} in a row."
    if open_days := missed(days, today, month):
        command = "play" if at_the_prompt else "sol play --day"
        yield f"  To play a day that you missed: {command} {open_days[-1]}"


def to_share(row: Row, day: date, days_in_a_row: int) -> list[str]:
    """A result in a few lines, which give no move away."""
    title, command = row.game, f"sol play {row.game} --day {day}"
    with suppress(SolError):  # A record outlives its game's plugin.
        game = load_game(row.game, **row.chosen)
        title = game.title
        command += "".join(f" -o {name}={value}" for name, value in game.options.items())
    if row.game == game_of_the_day(day) and not row.options:
        command = f"sol play --day {day}"
    if not row.day:
        command = f"sol play {row.game} --seed {row.seed}"
    par = f" (par {row.par}, {row.moves - row.par:+})" if row.par and row.result == "won" else ""
    facts = [
        f"{'Won in' if row.result == 'won' else 'Lost after'} {counted(row.moves, 'move')}{par}",
        duration(row.seconds),
        "with help" if row.assisted else counted(row.hints, "hint"),
        counted(row.undos, "undo"),
        *([f"{days_in_a_row} days in a row"] if days_in_a_row > 1 else []),
    ]
    grade = f", {row.grade}" if row.grade else ""
    return [f"sol daily {day}: {title}{grade}", ", ".join(facts), command]


def _is_clean(row: Row | None) -> bool:
    return row is not None and row.result == "won" and not row.assisted


def _mark(row: Row | None) -> str:
    if not row:
        return " "
    return "+" if row.result == "won" and row.assisted else _MARKS[row.result]
