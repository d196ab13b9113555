import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game("flamenco", family="Gypsy", variant_of="yeast-dough", skill="mostly skill")
def flamenco() -> sol.Rules:
    """Yeast Dough with an ace and a king of each suit already home, to be built on from both
    ends."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP, crossing=True, start_sources="t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="t",
        ),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, lift=sol.Lift.RUN),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
