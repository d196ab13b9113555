import sol_solitaire as sol


@sol.game(
    "colorado",
    family="Sir Tommy",
    skill="balanced",
    advice="Cover a card only with one that will go home before it, or cover one whose twin still"
    " shows.",
)
def colorado() -> sol.Rules:
    """Place each card on any of twenty piles, from which it can only go home, up from an ace or
    down from a king."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Waste(cards=1, capacity=1, refill="s"),
        sol.Foundations(4, laid_out=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, laid_out=True),
        sol.Tableau(
            20,
            sol.Build.anything(),
            cards=1,
            start=sol.Start.NEVER,
            sources="w",
            refill="w",
            layout=sol.Layout.SQUARED,
        ),
        pack=sol.pack(2),
        shape="""
            s w f1-f8
            t1-t10v
            t11-t20v
        """,
    )
