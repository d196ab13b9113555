import sol_solitaire as sol
from sol_family_grid.words import FollowNeighbours, RingInOrder
from sol_solitaire.vocabulary import LeaveGaps


@sol.game(
    "maze",
    family="Grid",
    skill="skill",
    advice="Settle where each suit will run before you start, and grow the runs from both ends.",
)
def maze() -> sol.Rules:
    """Gaps with six gaps that fill from either side. There is no redeal, and with care you need
    none."""
    gaps = FollowNeighbours(
        "t", sol.Build.up(sol.SAME_SUIT), first=sol.Rank.ACE, last=sol.Rank.QUEEN
    )
    return sol.Rules(
        sol.Tableau(54, capacity=1, layout=sol.Layout.GRID, columns=9),
        gaps,
        LeaveGaps("t", for_rank=sol.Rank.KING),
        pack=sol.pack(ranks=[rank for rank in sol.Rank if rank is not sol.Rank.KING]),
        goal=RingInOrder(gaps),
    )
