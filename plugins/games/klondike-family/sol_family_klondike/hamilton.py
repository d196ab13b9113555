import sol_solitaire as sol
from sol_family_klondike.words import BaseIsLowest, TurnForBase
from sol_solitaire.vocabulary import KeepBottom


@sol.game(
    "hamilton",
    family="Klondike",
    skill="mostly skill",
    advice="Choose a base whose other three cards, and the rank above, lie near the tops of the"
    " piles.",
)
def hamilton() -> sol.Rules:
    """An open game in which you choose the base rank from three cards, and must live with the
    choice."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Waste(),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, lift=sol.Lift.TOP
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.SAME_COLOUR, wrap=True),
            cards=range(1, 8),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT, wrap=True),
        ),
        TurnForBase(most=3),
        KeepBottom("f"),
        BaseIsLowest("t"),
    )
