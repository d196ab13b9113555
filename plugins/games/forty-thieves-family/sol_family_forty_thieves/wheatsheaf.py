import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game("wheatsheaf", family="Forty Thieves", variant_of="congress", skill="balanced")
def wheatsheaf() -> sol.Rules:
    """Congress built up or down in suit, with foundations from both the aces and the kings."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="w t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w t",
        ),
        sol.Tableau(8, sol.Build.up_or_down(sol.SAME_SUIT), cards=1, refill="w s"),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
