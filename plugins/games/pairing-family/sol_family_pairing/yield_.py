import sol_solitaire as sol
from sol_family_pairing.shared import INVERTED, THIRTEEN, Top, open_or_closed, triangle


@sol.game(
    "yield",
    aliases=["Triangle", "Funnel"],
    family="Pairing",
    variant_of="pyramid",
    skill="mostly luck",
    advice="Open the triangle along both edges, where a card has only one cover.",
)
def yield_(stock: Top = "open") -> sol.Rules:
    """Pyramid standing on its point. It starts with one free card, and widens as you go."""
    return sol.Rules(
        open_or_closed(stock, redeals=2),
        sol.Waste(1, THIRTEEN, cards=1),
        triangle(INVERTED),
        sol.Discard(alone=sol.Rank.KING),
    )
