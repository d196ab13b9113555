import sol_solitaire as sol
from sol_solitaire.vocabulary import FollowLeft, ReshuffleRows, RowsInOrder, Starters


@sol.game(
    "red-moon",
    family="Grid",
    variant_of="blue-moon",
    skill="mostly skill",
    advice="The order in which you take the four twos decides where the next gaps fall.",
)
def red_moon() -> sol.Rules:
    """Blue Moon with its four gaps next to the aces, so that every row gets a start."""
    rows = FollowLeft("t", sol.Build.up(sol.SAME_SUIT), first=sol.Rank.ACE)
    return sol.Rules(
        sol.Tableau(
            56, cards=([0, 0] + [1] * 12) * 4, capacity=1, layout=sol.Layout.GRID, columns=14
        ),
        Starters("t1 t15 t29 t43", "AC AS AH AD"),
        rows,
        ReshuffleRows(rows, times=2),
        goal=RowsInOrder(rows),
    )
