import sol_solitaire as sol
from sol_family_grid.words import AcesToTheLeft
from sol_solitaire.vocabulary import FollowLeft, ReshuffleRows, RowsInOrder


@sol.game(
    "blue-moon",
    aliases=["Rangoon"],
    family="Grid",
    variant_of="gaps",
    skill="mostly skill",
    advice="Follow each chain of gaps ahead, and avoid one that ends after a king.",
)
def blue_moon() -> sol.Rules:
    """Gaps with the aces kept in play, at the heads of the rows."""
    rows = FollowLeft("t", sol.Build.up(sol.SAME_SUIT), first=sol.Rank.ACE)
    return sol.Rules(
        sol.Tableau(56, cards=([0] + [1] * 13) * 4, capacity=1, layout=sol.Layout.GRID, columns=14),
        AcesToTheLeft("t"),
        rows,
        ReshuffleRows(rows, times=2),
        goal=RowsInOrder(rows),
    )
