from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import DealLastCards

THIRTEEN = sol.Build.pairs(13)


@sol.game(
    "baroness",
    aliases=["Five Piles"],
    family="Pairing",
    skill="mostly luck",
    advice="Given two partners for a card, take the one from the deeper pile.",
)
def baroness(
    spaces: Annotated[Literal["none", "any"], "What may be moved to an empty pile."] = "none",
) -> sol.Rules:
    """Discard kings, and pairs that add up to 13, from five piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(2, THIRTEEN),
        sol.Tableau(
            5, THIRTEEN, cards=1, start=sol.Start.ANY if spaces == "any" else sol.Start.NEVER
        ),
        sol.Discard(alone=sol.Rank.KING),
        DealLastCards(onto="r"),
    )
