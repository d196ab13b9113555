from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTake, Starters

ACES = "AC AS AH AD"


@sol.game(
    "carpet",
    family="Odd foundations",
    skill="mostly luck",
    advice="Leave a place empty until a low card comes, and let the high ones go to the waste.",
)
def carpet(
    spaces: Annotated[Literal["manual", "auto"], "Whether an empty place fills itself."] = "manual",
) -> sol.Rules:
    """Pick the next card of each suit from a carpet of twenty. There is no simpler game to start
    with."""
    by_hand = spaces == "manual"
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP if by_hand else sol.Lift.NONE),
        sol.Tableau(
            20,
            cards=1,
            start=sol.Start.ANY if by_hand else sol.Start.NEVER,
            refill="" if by_hand else "w s",
            layout=sol.Layout.GRID,
            columns=5,
        ),
        Starters("f", ACES),
        *(
            SpacesTake(f"f{n}", [sol.Card.parse(ace)])
            for n, ace in enumerate(ACES.split(), 1)
            if by_hand
        ),
    )
