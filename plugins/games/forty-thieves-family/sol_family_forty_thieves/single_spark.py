import sol_solitaire as sol


@sol.game(
    "single-spark",
    aliases=["Simple Spark"],
    family="Forty Thieves",
    skill="balanced",
    advice="Spend your spaces on digging out the wastes before the next deal covers them.",
)
def single_spark() -> sol.Rules:
    """A one-pack game in suit that runs downwards from the kings, with two wastes that are dealt
    three cards at a time."""
    return sol.Rules(
        sol.Stock(onto="w", turn=3),
        sol.Waste(2, cards=3),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.up(sol.SAME_SUIT), cards=1),
        shape="""
            s w1 . w2 . f1-f4
            t1-t8
        """,
    )
