from typing import Annotated

import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt, SameRank


@sol.game(
    "quads",
    family="Fan",
    variant_of="troika",
    skill="mostly skill",
    presets={"Quads Plus": {"aces_out": True}},
)
def quads(
    aces_out: Annotated[bool, "Whether the aces start on the foundations."] = False,
) -> sol.Rules:
    """Troika on thirteen piles of four, in which cards of a rank move together and any card fills a
    space."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP, laid_out=aces_out),
        sol.Tableau(
            13, SameRank(), cards=[4] * 12 + [0 if aces_out else 4], lift=sol.Lift.RUN, capacity=4
        ),
        *([] if aces_out else [HomeAsDealt("t", only=sol.Rank.ACE)]),
    )
