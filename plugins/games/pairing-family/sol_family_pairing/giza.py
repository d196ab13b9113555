import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle


@sol.game("giza", family="Pairing", inventor="Michael Keller", skill="balanced")
def giza() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(8, THIRTEEN, cards=3, face_down=False, layout=sol.Layout.FAN),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
    )
