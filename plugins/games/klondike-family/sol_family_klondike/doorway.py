import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTakeInTurn


@sol.game(
    "doorway", aliases=["Solstice"], family="Klondike", variant_of="pas-seul", skill="balanced"
)
def doorway() -> sol.Rules:
    """Pas Seul on five piles that ignore suits and move one card at a time, with a place apart for
    a king and one for a queen."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(5, sol.Build.down(sol.ANY_SUIT), cards=1),
        SpacesTakeInTurn("r", "K Q"),
    )
