from typing import Annotated

import sol_solitaire as sol
from sol_family_bakers_dozen.shared import SEVEN_OVER_SIX


@sol.game(
    "castles-in-spain",
    title="Castles in Spain",
    aliases=["Castles of Spain"],
    family="Baker's Dozen",
    skill="balanced",
    advice="Dig one pile to the bottom, since a space is worth more than several cards turned up.",
)
def castles_in_spain(
    open: Annotated[bool, "Whether the tableau is dealt face up."] = False,
) -> sol.Rules:
    """Thirteen small piles with their cards hidden. There is always another to turn up."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            13,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=4,
            face_down=not open,
            lift=sol.Lift.SUPERMOVE,
        ),
        shape=SEVEN_OVER_SIX,
    )
