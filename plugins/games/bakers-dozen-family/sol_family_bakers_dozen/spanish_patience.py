from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_bakers_dozen.shared import SEVEN_OVER_SIX


@sol.game(
    "spanish-patience",
    family="Baker's Dozen",
    variant_of="bakers-dozen",
    skill="mostly skill",
    presets={"Lucky Thirteen": {"foundations": "suit"}},
    advice="A card may fit two foundations. Choose the one whose next card you can reach.",
)
def spanish_patience(
    foundations: Annotated[
        Literal["alternate", "suit"], "How the foundations are built."
    ] = "alternate",
    spaces: Annotated[Literal["none", "any"], "What a space takes."] = "none",
) -> sol.Rules:
    """Baker's Dozen with foundations in alternating colours, so that most cards have two ways
    home."""
    up = sol.Build.up(sol.ALTERNATING_COLOURS if foundations == "alternate" else sol.SAME_SUIT)
    start = sol.Start.ANY if spaces == "any" else sol.Start.NEVER
    return sol.Rules(
        sol.Foundations(4, up, lift=sol.Lift.TOP, sources="f t", start_sources="t"),
        sol.Tableau(
            13, sol.Build.down(sol.ANY_SUIT), cards=4, to_bottom=sol.Rank.KING, start=start
        ),
        shape=SEVEN_OVER_SIX,
    )
