"""Busy Aces, and its variant Courtyard."""

from typing import Annotated, Literal

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)


@game(
    "busy-aces",
    family="Forty Thieves",
    skill="mostly luck",
    advice="Keep a space in hand for a low card that would otherwise be buried in the waste.",
    solver_win_percent=92,
    solver_loss_percent=0,
    hint_win_percent=56,
    deals_surveyed=50,
)
def busy_aces(
    spaces: Annotated[
        Literal["waste", "any"], "Where a card for an empty pile may come from."
    ] = "waste",
) -> Rules:
    """Two packs, twelve piles built in suit, and one pass of the stock."""
    return Rules(
        Stock(),
        Waste(),
        Foundations(8),
        Tableau(
            12, Build.down(SAME_SUIT), cards=1, start_sources="w" if spaces == "waste" else "w t"
        ),
        pack=pack(2),
    )


@game(
    "courtyard",
    family="Forty Thieves",
    skill="mostly luck",
    advice="A space fills itself from the waste, so open one when a useful card lies just under"
    " the top.",
    solver_win_percent=96,
    solver_loss_percent=0,
    hint_win_percent=84,
    deals_surveyed=50,
)
def courtyard() -> Rules:
    """Busy Aces in which runs move together and spaces fill themselves."""
    return Rules(
        Stock(),
        Waste(),
        Foundations(8),
        Tableau(12, Build.down(SAME_SUIT), cards=1, lift=Lift.RUN, refill="w s"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [busy_aces, courtyard]
