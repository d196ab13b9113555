import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle


@sol.game(
    "giza",
    family="Pairing",
    variant_of="pyramid",
    inventor="Michael Keller",
    skill="balanced",
    advice="Find the cards whose partners all lie beneath them before you take the first pair.",
)
def giza() -> sol.Rules:
    """Pyramid with the stock laid open in eight piles of three, so that there is no luck after the
    deal."""
    return sol.Rules(
        sol.Reserve(8, THIRTEEN, cards=3, face_down=False, layout=sol.Layout.FAN),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
    )
