import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game("chequers", family="Castle", variant_of="fortress", skill="mostly skill")
def chequers() -> sol.Rules:
    """Fortress with two packs on 25 short piles, and with foundations from both the aces and the
    kings."""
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
        sol.Tableau(25, sol.Build.up_or_down(sol.SAME_SUIT), cards=4, refill="s"),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
