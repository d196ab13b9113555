from typing import Annotated

import sol_solitaire as sol
from sol_family_klondike.words import UnbrokenRuns


@sol.game(
    "westhaven",
    aliases=["Westcliff"],
    family="Klondike",
    skill="balanced",
    advice="Keep a space for a card from the waste that has nowhere else to go.",
)
def westhaven(part_runs: Annotated[bool, "Whether part of a run may move."] = True) -> sol.Rules:
    """Ten shallow piles and one pass of the stock. It is quick, and careful play usually wins."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4),
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=2, lift=sol.Lift.RUN
        ),
        *([] if part_runs else [UnbrokenRuns("t")]),
    )
