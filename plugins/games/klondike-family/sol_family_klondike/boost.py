import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game(
    "boost", aliases=["Klondike Mini"], family="Klondike", variant_of="klondike", skill="balanced"
)
def boost() -> sol.Rules:
    """Klondike on only four piles, turning one card in three passes."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(4),
    )
