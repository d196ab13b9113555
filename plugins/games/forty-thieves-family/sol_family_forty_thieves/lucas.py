from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "lucas",
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="mostly skill",
    presets={"Waning Moon": {"groups": False}},
    advice="Join runs to make spaces, and fill them from the waste.",
)
def lucas(groups: Annotated[bool, "Whether a run may move as one."] = True) -> sol.Rules:
    """Forty Thieves with half the cards on the table, and runs that move. It gives planning more
    room."""
    lift = sol.Lift.RUN if groups else sol.Lift.TOP
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT), cards=4, lift=lift),
        pack=sol.pack(2),
    )
