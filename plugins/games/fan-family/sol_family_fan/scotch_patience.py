from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS


@sol.game(
    "scotch-patience",
    family="Fan",
    skill="mostly skill",
    advice="An empty fan is lost for good, so leave its last card while you can build on it.",
)
def scotch_patience(
    colours: Annotated[
        Literal["foundations", "tableau"], "Where the colours must alternate."
    ] = "foundations",
) -> sol.Rules:
    """Fans that ignore suits, under foundations that alternate in colour. There is a choice at
    every step."""
    home, away = sol.ALTERNATING_COLOURS, sol.ANY_SUIT
    if colours == "tableau":
        home, away = sol.SAME_SUIT, sol.ALTERNATING_COLOURS
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(home), lift=sol.Lift.TOP, sources="f t", start_sources="t"),
        sol.Tableau(
            18,
            sol.Build.down(away),
            cards=[3] * 17 + [1],
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape=EIGHTEEN_FANS,
    )
