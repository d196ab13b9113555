import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTakeInTurn


@sol.game("doorway", aliases=["Solstice"], family="Klondike", skill="balanced")
def doorway() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(5, sol.Build.down(sol.ANY_SUIT), cards=1),
        SpacesTakeInTurn("r", "K Q"),
    )
