from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "will-o-the-wisp",
    title="Will o' the Wisp",
    family="Spider",
    skill="balanced",
    advice="Turn the face-down cards up before the first deal if you can, and use each empty pile"
    " to sort mixed runs into suits before you fill it.",
)
def will_o_the_wisp(
    groups: Annotated[Literal["suit", "any"], "Whether a run must be in suit to move."] = "suit",
) -> sol.Rules:
    """Gather four runs in suit from seven piles of three."""
    run = sol.Build.down(sol.SAME_SUIT if groups == "suit" else sol.ANY_SUIT)
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(4),
        sol.Tableau(
            7, sol.Build.down(sol.ANY_SUIT), cards=3, face_down=True, lift=sol.Lift.RUN, run=run
        ),
    )
