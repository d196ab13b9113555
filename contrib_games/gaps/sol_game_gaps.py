"""Gaps, a game for sol."""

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
from sol_solitaire.vocabulary import FollowLeft, LeaveGaps, ReshuffleRows, RowsInOrder


@game(
    "gaps",
    title="Gaps",
    aliases=["Montana"],
    family="Grid",
    skill="mostly skill",
    advice="Each move opens a new gap: follow the chain ahead, and avoid opening one after a king.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=64,
    deals_surveyed=50,
)
def gaps() -> Rules:
    """Sort four rows into suits, from 2 to king, by moving cards into the gaps."""
    rows = FollowLeft("t", Build.up(SAME_SUIT), first=Rank.TWO)
    return Rules(
        Tableau(52, capacity=1, layout=Layout.GRID, columns=13),
        LeaveGaps("t", for_rank=Rank.ACE),
        rows,
        ReshuffleRows(rows, times=2),
        pack=pack(ranks=set(Rank) - {Rank.ACE}),
        goal=RowsInOrder(rows),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [gaps]
