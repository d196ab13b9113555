import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "nationale",
    aliases=["Zigzag Course"],
    family="Baker's Dozen",
    variant_of="capricieuse",
    skill="mostly skill",
)
def nationale() -> sol.Rules:
    """Capricieuse on twelve piles with no redeal, in which a king is next to an ace."""
    return sol.Rules(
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
        sol.Tableau(12, sol.Build.up_or_down(sol.SAME_SUIT, wrap=True), cards=8),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
