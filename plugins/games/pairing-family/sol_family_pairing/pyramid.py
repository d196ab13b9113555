from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, Top, open_or_closed, triangle


@sol.game(
    "pyramid",
    family="Pairing",
    skill="mostly luck",
    tags=["popular"],
    advice="Pair two cards of the pyramid before using the waste, and look for a card whose"
    " partners all lie above it.",
)
def pyramid(
    stock: Top = "closed",
    redeals: Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."] = 2,
) -> sol.Rules:
    """Take a pyramid of 28 cards apart, in pairs that add up to 13."""
    return sol.Rules(
        open_or_closed(stock, redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(1, THIRTEEN),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
        goal=sol.Goal.CLEAR,
    )
