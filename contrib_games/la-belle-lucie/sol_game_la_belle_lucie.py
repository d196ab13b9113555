"""La Belle Lucie, a game for sol."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import Reshuffle

FAN = 3


@game(
    "la-belle-lucie",
    title="La Belle Lucie",
    aliases=["Clover Leaf", "Midnight Oil"],
    family="Fan",
    skill="mostly skill",
    advice="A card that you build can leave only to go home, so first free what it would bury.",
    solver_win_percent=96,
    solver_loss_percent=0,
    hint_win_percent=22,
    deals_surveyed=50,
)
def la_belle_lucie() -> Rules:
    """Unpick fans of three cards, building down in suit, with two reshuffles to help."""
    return Rules(
        Foundations(4),
        Tableau(18, Build.down(SAME_SUIT), cards=[FAN] * 17 + [1], start=Start.NEVER),
        Reshuffle("t", size=FAN, times=2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [la_belle_lucie]
