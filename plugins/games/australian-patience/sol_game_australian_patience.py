from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "australian-patience",
    family="Yukon",
    skill="balanced",
    presets={"Canberra": {"redeals": 1}, "Tasmanian Patience": {"draw": 3, "redeals": "unlimited"}},
    advice="There is one pass, so do not bury a low card in the waste under cards that will have"
    " nowhere to go. Empty a pile before the kings turn up.",
)
def australian_patience(
    draw: Annotated[Literal[1, 3], "How many cards the stock turns at a time."] = 1,
    redeals: Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."] = 0,
) -> sol.Rules:
    """Build in suit, moving any card with all that lies on it, in one pass of the stock."""
    return sol.Rules(
        sol.Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(),
        sol.Foundations(4),
        sol.Tableau(
            7, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.ANY, start=sol.Rank.KING
        ),
    )
