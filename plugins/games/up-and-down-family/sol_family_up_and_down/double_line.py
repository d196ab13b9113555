import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit, RefillOnce


@sol.game(
    "double-line",
    family="Up and down",
    variant_of="colorado",
    skill="balanced",
    advice="You have only twenty places to spare, so let cards that are wanted late go by in the"
    " waste.",
)
def double_line() -> sol.Rules:
    """Colorado with a waste, in which no pile may hold more than two cards and the foundations
    start empty."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(4),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        sol.Tableau(
            20, sol.Build.anything(), cards=1, sources="w", capacity=2, layout=sol.Layout.SQUARED
        ),
        RefillOnce("t", "w"),
        pack=sol.pack(2),
        shape="""
            s w f1-f8
            t1-t10v
            t11-t20v
        """,
    )
