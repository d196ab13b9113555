from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "royal-east",
    aliases=["Four Seasons", "Corner Card", "Vanishing Cross"],
    family="Canfield",
    skill="mostly luck",
    presets={"Florentine Patience": {"redeals": 1}},
    advice="Keep a space open for a card that will go home soon.",
)
def royal_east(
    redeals: Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."] = 0,
) -> sol.Rules:
    """Five piles, one pass and no reserve. Every card from the stock asks for a decision."""
    return sol.Rules(
        sol.Stock(redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(5, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=1),
        shape="""
            s  . f1  t1> f2
            wv . t2> t3> t4>
            .  . f3  t5> f4
        """,
    )
