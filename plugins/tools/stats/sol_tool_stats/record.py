"""Plays summed up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from sol_tool_stats.bank import balance
from sol_tool_stats.row import Row, counted_once
from sol_tool_stats.skill import Appraisals, Skill, skill_of


@dataclass(frozen=True)
class Record:
    """One game under one set of options. A play that is only paused counts only in the bank."""

    game: str
    plugin: str | None
    """The one that made the game, if it is not sol's."""
    options: dict[str, str]
    played: int
    won: int
    streak: int
    """Wins in a row, up to the latest result."""
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    best_score: int | None
    assisted_wins: int
    """How many of the wins were."""
    bank: int | None
    skill: Skill


def records(rows: Sequence[Row], known: Appraisals) -> list[Record]:
    """A record for each game and options with a result or a stake. The rows come oldest first."""
    variant = attrgetter("variant")
    variants = (list(plays) for _, plays in groupby(sorted(rows, key=variant), key=variant))
    begun = (_record(plays, known) for plays in variants if any(p.result or p.begun for p in plays))
    return [record for record in begun if record.played or record.bank is not None]


def wins_and_results(rows: Sequence[Row]) -> dict[str, tuple[int, int]]:
    """For each game, under all its options together, how many plays were won and were ended."""
    ended = [row for row in counted_once(rows) if row.result]
    wins = Counter(row.game for row in ended if row.result == "won")
    return {game: (wins[game], n) for game, n in Counter(row.game for row in ended).items()}


def _record(every: list[Row], known: Appraisals) -> Record:
    plays = [play for play in counted_once(every) if play.result]
    runs = [(result, len(list(run))) for result, run in groupby(play.result for play in plays)]
    # A play from a position may have begun one move from the end, so it sets no best.
    # Nor does one that the solver helped with.
    whole = [play for play in plays if play.seed is not None and not play.assisted]
    wins = [play for play in whole if play.result == "won"]
    best = min if every[-1].lower_is_better else max
    return Record(
        game=every[0].game,
        plugin=every[0].maker,
        options=every[0].chosen,
        played=len(plays),
        won=sum(play.result == "won" for play in plays),
        streak=runs[-1][1] if runs and runs[-1][0] == "won" else 0,
        best_streak=max((length for result, length in runs if result == "won"), default=0),
        best_seconds=min((play.seconds for play in wins), default=None),
        fewest_moves=min((play.moves for play in wins), default=None),
        best_score=best((play.score for play in whole if play.score is not None), default=None),
        assisted_wins=sum(play.result == "won" and play.assisted for play in plays),
        bank=balance(every),
        skill=skill_of(plays, known),
    )
