import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game("simplicity", family="Other builders", skill="mostly luck")
def simplicity() -> sol.Rules:
    """A game."""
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
