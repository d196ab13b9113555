"""Aces Up: discard everything but the aces."""

from sol_solitaire import (
    Discard,
    GameType,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import CardsHome, DiscardBeaten, FillBeforeDealing


@game(
    "aces-up",
    aliases=["Aces High", "Idiot's Delight", "Drivel"],
    family="Discarding",
    skill="mostly luck",
    advice="Spend an empty pile on a move that uncovers another discard, or on a buried ace.",
    solver_win_percent=38,
    solver_loss_percent=0,
    hint_win_percent=2,
    deals_surveyed=50,
)
def aces_up() -> Rules:
    """Discard every card that a higher one of its suit beats, until the aces stand alone."""
    return Rules(
        Stock(onto="t"),
        Tableau(4, cards=1),
        Discard(),
        DiscardBeaten(by="t"),
        FillBeforeDealing(spaces="t"),
        goal=CardsHome(48, "only the four aces are left"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [aces_up]
