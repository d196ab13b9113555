import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "thirty-two-cards",
    title="Thirty-Two Cards",
    family="Up and down",
    variant_of="patriarchs",
    skill="luck",
)
def thirty_two_cards() -> sol.Rules:
    """Patriarchs with 32 places that the stock refills, and with no waste and no cards home at the
    start."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="t",
        ),
        sol.Tableau(
            32,
            cards=1,
            start=sol.Start.NEVER,
            sources="t",
            refill="s",
            layout=sol.Layout.GRID,
            columns=8,
        ),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            t1-t8
            t9-t16
            t17-t24
            t25-t32
        """,
    )
