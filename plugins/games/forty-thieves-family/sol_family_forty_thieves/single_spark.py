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
            s   .   f1  f2  f3  f4
            w1  .   t1  t2  t3  t4
            w2  .   t5  t6  t7  t8
        """,
    )
