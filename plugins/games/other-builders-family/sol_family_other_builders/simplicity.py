import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game("simplicity", family="Other builders", variant_of="busy-aces", skill="mostly luck")
def simplicity() -> sol.Rules:
    """Busy Aces with one pack, built in alternating colours from a dealt base rank."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            4,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(12, sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True), cards=1),
        KeepBottom("f"),
    )
