import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle


@sol.game(
    "king-tut", aliases=["Tut's Tomb"], family="Pairing", variant_of="pyramid", skill="mostly luck"
)
def king_tut() -> sol.Rules:
    """Pyramid with the stock turned in threes, and no limit on redeals."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(1, THIRTEEN),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
        goal=sol.Goal.CLEAR,
    )
