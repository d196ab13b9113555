import sol_solitaire as sol
from sol_solitaire.vocabulary import BuryBase, StartBelowBase


@sol.game(
    "penguin",
    aliases=["Beak and Flipper"],
    family="FreeCell",
    inventor="David Parlett",
    skill="skill",
    advice="Dig out the bottom card of the first pile early, or its whole suit is stuck.",
)
def penguin() -> sol.Rules:
    """A game of seven cells, in which one foundation's first card is buried as deep
    as can be."""
    return sol.Rules(
        sol.Cells(7),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=7, lift=sol.Lift.RUN),
        BuryBase("t"),
        StartBelowBase("t"),
        shape="""
            c1-c7         . f1
            t1-t7         . f2
            . . . . . . . . f3
            . . . . . . . . f4
        """,
    )
