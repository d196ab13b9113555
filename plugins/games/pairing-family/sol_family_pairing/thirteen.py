import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, Top, open_or_closed, triangle


@sol.game(
    "thirteen",
    aliases=["Pyramid Thirteen"],
    family="Pairing",
    variant_of="pyramid",
    skill="mostly luck",
    advice="The waste must be cleared too, so pair with it whenever that costs nothing.",
)
def thirteen(stock: Top = "open") -> sol.Rules:
    """Pyramid with its cards face down and one pass, so that every pair is a small discovery."""
    return sol.Rules(
        open_or_closed(stock, redeals=0),
        sol.Waste(1, THIRTEEN, cards=1),
        triangle(UPRIGHT, face_down=True),
        sol.Discard(alone=sol.Rank.KING),
    )
