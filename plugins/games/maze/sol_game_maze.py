"""Maze: Gaps in a ring."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    GameType,
    Layout,
    Rank,
    Rules,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import FollowNeighbours, LeaveGaps, RingInOrder


@game(
    "maze",
    family="Grid",
    skill="skill",
    advice="Settle where each suit will run before you start, and grow the runs from both ends.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=92,
    deals_surveyed=50,
)
def maze() -> Rules:
    """Gaps with six gaps that fill from either side. There is no redeal, and with care you need
    none."""
    gaps = FollowNeighbours("t", Build.up(SAME_SUIT), first=Rank.ACE, last=Rank.QUEEN)
    return Rules(
        Tableau(54, capacity=1, layout=Layout.GRID, columns=9),
        gaps,
        LeaveGaps("t", for_rank=Rank.KING),
        pack=pack(ranks=[rank for rank in Rank if rank is not Rank.KING]),
        goal=RingInOrder(gaps),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [maze]
