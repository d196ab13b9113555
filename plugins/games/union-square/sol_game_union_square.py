"""Union Square: each suit goes up to its kings and down again."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import KeepDirection, OnePerSuit, UpAndBack


@game(
    "union-square",
    aliases=["British Square"],
    family="Forty Thieves",
    skill="mostly skill",
    advice="For each suit keep one pile going down, for the way up, and one going up, for the"
    " way back.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=96,
    deals_surveyed=50,
)
def union_square() -> Rules:
    """Each foundation takes both packs' cards of a suit, up and then down, so every card has two
    turns."""
    return Rules(
        Stock(),
        Waste(),
        Foundations(4, capacity=26),
        Tableau(16, Build.up_or_down(SAME_SUIT), cards=1),
        UpAndBack("f"),
        OnePerSuit("f"),
        KeepDirection("t"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [union_square]
