import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle


@sol.game("apophis", family="Pairing", skill="mostly luck")
def apophis() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="r", redeals=2),
        sol.Reserve(3, THIRTEEN, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
    )
