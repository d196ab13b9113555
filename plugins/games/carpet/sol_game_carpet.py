"""Carpet: twenty cards in view, and nothing to build."""

from typing import Annotated, Literal

from sol_solitaire import (
    Card,
    Foundations,
    GameType,
    Layout,
    Lift,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import SpacesTake, Starters

ACES = "AC AS AH AD"


@game(
    "carpet",
    family="Odd foundations",
    skill="mostly luck",
    advice="Leave a place empty until a low card comes, and let the high ones go to the waste.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=66,
    deals_surveyed=50,
)
def carpet(
    spaces: Annotated[Literal["manual", "auto"], "Whether an empty place fills itself."] = "manual",
) -> Rules:
    """Pick the next card of each suit from a carpet of twenty. There is no simpler game to start
    with."""
    by_hand = spaces == "manual"
    return Rules(
        Stock(),
        Waste(cards=1),
        Foundations(4, lift=Lift.TOP if by_hand else Lift.NONE),
        Tableau(
            20,
            cards=1,
            start=Start.ANY if by_hand else Start.NEVER,
            refill="" if by_hand else "w s",
            layout=Layout.GRID,
            columns=5,
        ),
        Starters("f", ACES),
        *(
            SpacesTake(f"f{n}", [Card.parse(ace)])
            for n, ace in enumerate(ACES.split(), 1)
            if by_hand
        ),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [carpet]
