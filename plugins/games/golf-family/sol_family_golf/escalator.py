import sol_solitaire as sol
from sol_family_golf.shared import pyramid


@sol.game(
    "escalator",
    family="Golf",
    variant_of="elevator",
    skill="balanced",
    advice="The top rows must go almost in one run, so save the cards that lead into them.",
)
def escalator() -> sol.Rules:
    """Elevator with every card of the pyramid face up, so that you can plan the climb."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=1),
        pyramid(face_down=False),
        goal=sol.Goal.CLEAR,
    )
