"""How well the player has played, with the luck of the deal taken out as far as it is known."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sol_solitaire.tools import Appraisal
from sol_tool_stats.row import Row

Appraisals = Mapping[str, Appraisal]
_PERIODS, _SHORTEST_PERIOD = 5, 3


class Skill(NamedTuple):
    """The measures of some finished plays."""

    could_be_won: int
    """All but those whose deals are proved hopeless."""
    undecided: int
    """The losses among those whose deals are not proved winnable either."""
    clean_wins: int
    clean_streak: int
    """Wins without help, in a row, up to the latest result. A hopeless deal does not end it."""
    best_clean_streak: int
    moves_to_par: float | None
    """The moves of the clean wins, divided by their pars."""
    blunders: int
    judged: int
    """The plays in which the blunders were counted."""


def skill_of(plays: Sequence[Row], known: Appraisals) -> Skill:
    """The measures of some plays that have results, the oldest first."""
    pairs = [(play, known.get(play.id, Appraisal())) for play in plays]
    fair = [(play, it) for play, it in pairs if play.result == "won" or it.winnable is not False]
    clean = [(play, it) for play, it in fair if _is_clean(play)]
    runs = [len([*run]) * is_clean for is_clean, run in groupby(_is_clean(p) for p, _ in fair)]
    with_par = [(play.moves, it.par) for play, it in clean if it.par]
    blunders = [it.blunders for _, it in fair if it.blunders is not None]
    moves, par = (sum(pair[side] for pair in with_par) for side in (0, 1))
    return Skill(
        could_be_won=len(fair),
        undecided=sum(play.result != "won" and it.winnable is None for play, it in fair),
        clean_wins=len(clean),
        clean_streak=runs[-1] if runs else 0,
        best_clean_streak=max(runs, default=0),
        moves_to_par=round(moves / par, 2) if par else None,
        blunders=sum(blunders),
        judged=len(blunders),
    )


def trend(plays: Sequence[Row], known: Appraisals) -> list[Skill]:
    """The measures of up to five equal periods that end with the latest play, or of none."""
    fair = [play for play in plays if skill_of([play], known).could_be_won]
    size = max(_SHORTEST_PERIOD, len(fair) // _PERIODS)
    ends = range(len(fair), size - 1, -size)[:_PERIODS]
    return [skill_of(fair[end - size : end], known) for end in reversed(ends)] if ends[1:] else []


def _is_clean(play: Row) -> bool:
    return play.result == "won" and not play.assisted
