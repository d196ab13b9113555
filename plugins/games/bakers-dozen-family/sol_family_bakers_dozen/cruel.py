from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_bakers_dozen.words import RedealInLots


@sol.game(
    "cruel",
    family="Baker's Dozen",
    skill="mostly skill",
    tags=["popular"],
    presets={"Relaxed Cruel": {"runs": True}},
    advice="A redeal changes nothing to the left of the first pile that you altered, so work from"
    " the right.",
)
def cruel(
    gather: Annotated[
        Literal["top", "bottom"], "The end from which a redeal reads each pile."
    ] = "top",
    runs: Annotated[bool, "Whether a run may move as one."] = False,
) -> sol.Rules:
    """You may redeal without limit, but nothing is shuffled. The art is to foresee what a redeal
    will do."""
    lift = sol.Lift.RUN if runs else sol.Lift.TOP
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP, laid_out=True),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=4, lift=lift, start=sol.Start.NEVER),
        RedealInLots("t", size=4, times=None, top_first=gather == "top"),
        shape="""
            t1-t6  . f1 f2
            t7-t12 . f3 f4
        """,
    )
