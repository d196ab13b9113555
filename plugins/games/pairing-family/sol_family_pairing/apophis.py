import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle


@sol.game("apophis", family="Pairing", variant_of="pyramid", skill="mostly luck")
def apophis() -> sol.Rules:
    """Pyramid with the stock dealt onto three reserves in place of a waste. Every card must be
    discarded."""
    return sol.Rules(
        sol.Stock(onto="r", redeals=2),
        sol.Reserve(3, THIRTEEN, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
    )
