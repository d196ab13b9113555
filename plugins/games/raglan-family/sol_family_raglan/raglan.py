from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "raglan",
    family="Raglan",
    variant_of="king-albert",
    skill="mostly skill",
    presets={"Relaxed Raglan": {"runs": True}},
    advice="The short piles on the left are your first spaces. Do not bury them.",
)
def raglan(runs: Annotated[bool, "Whether a run may move as one."] = False) -> sol.Rules:
    """King Albert with the aces already home, which makes it the friendlier one to learn."""
    return sol.Rules(
        sol.Reserve(6, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP, laid_out=True),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 6, 7, 7, 7],
            lift=sol.Lift.RUN if runs else sol.Lift.TOP,
        ),
    )
