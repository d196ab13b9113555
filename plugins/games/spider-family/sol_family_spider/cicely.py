import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game("cicely", family="Spider", variant_of="tournament", skill="balanced")
def cicely() -> sol.Rules:
    """Tournament on eight piles that are built up or down in suit, with no refills and no
    redeal."""
    return sol.Rules(
        sol.Stock(onto="t", turn=4),
        sol.Cells(8, cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="c t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="c t",
        ),
        sol.Tableau(8, sol.Build.up_or_down(sol.SAME_SUIT), cards=4),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
        shape="""
            s . f1-f8 . .
            c1 c2 t1-t8 c5 c6
            c3 c4 . . . . . . . . c7 c8
        """,
    )
