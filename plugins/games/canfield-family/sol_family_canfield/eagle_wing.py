import sol_solitaire as sol
from sol_family_canfield.words import HideUntilLast


@sol.game(
    "eagle-wing",
    aliases=["Thirteen Down"],
    family="Canfield",
    skill="mostly luck",
    advice="Every space draws a card from the reserve, so make spaces whenever you can.",
)
def eagle_wing() -> sol.Rules:
    """Eight small piles are fed from a hidden reserve. It is a light game that moves quickly."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1, capacity=3, refill="r"),
        HideUntilLast("r"),
        shape="""
            s w . . . f1-f4
            t1-t4   r t5-t8
        """,
    )
