from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "bristol",
    family="Fan",
    skill="balanced",
    advice="A king dealt to the waste blocks its pile until a foundation reaches a queen, so run"
    " one foundation well ahead of the rest.",
)
def bristol(
    waste_building: Annotated[bool, "Whether cards may be built on the waste piles."] = False,
) -> sol.Rules:
    """Ignore the suits, and keep three waste piles from burying the low cards."""
    down = sol.Build.down(sol.ANY_SUIT)
    return sol.Rules(
        sol.Stock(),
        sol.Waste(3, down if waste_building else None, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(8, down, cards=3, to_bottom=sol.Rank.KING, start=sol.Start.NEVER),
        shape="""
            s  . . .  f1-f4
            t1-t8
            w1 . . w2 . . w3 .
        """,
    )
