import sol_solitaire as sol
from sol_solitaire.vocabulary import FollowLeft, LeaveGaps, ReshuffleRows, RowsInOrder


@sol.game(
    "gaps",
    aliases=["Montana"],
    family="Grid",
    skill="mostly skill",
    advice="Each move opens a new gap: follow the chain ahead, and avoid opening one after a king.",
)
def gaps() -> sol.Rules:
    """Sort four rows into suits, from 2 to king, by moving cards into the gaps."""
    rows = FollowLeft("t", sol.Build.up(sol.SAME_SUIT), first=sol.Rank.TWO)
    return sol.Rules(
        sol.Tableau(52, capacity=1, layout=sol.Layout.GRID, columns=13),
        LeaveGaps("t", for_rank=sol.Rank.ACE),
        rows,
        ReshuffleRows(rows, times=2),
        pack=sol.pack(ranks=set(sol.Rank) - {sol.Rank.ACE}),
        goal=RowsInOrder(rows),
    )
