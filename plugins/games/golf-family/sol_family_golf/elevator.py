import sol_solitaire as sol
from sol_family_golf.shared import pyramid


@sol.game(
    "elevator",
    aliases=["Egyptian Solitaire", "Pyramid Golf"],
    family="Golf",
    variant_of="tripeaks",
    skill="mostly luck",
    advice="Take cards that lie side by side, since only that turns a new one up.",
)
def elevator() -> sol.Rules:
    """TriPeaks on one tall peak, which gives you fewer choices the higher you climb."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=1),
        pyramid(face_down=True),
        goal=sol.Goal.CLEAR,
    )
