"""Forty Thieves, a game for sol."""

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


@game(
    "forty-thieves",
    title="Forty Thieves",
    aliases=["Napoleon at St Helena", "Le Cadran", "Roosevelt at San Juan"],
    family="Forty Thieves",
    skill="mostly skill",
    tags=["popular"],
    advice="Empty a pile early, and fill the space only when you can see how to win it back.",
    solver_win_percent=54,
    solver_loss_percent=0,
    hint_win_percent=16,
    deals_surveyed=50,
)
def forty_thieves() -> Rules:
    """Bring two packs home, moving one card at a time, with one pass through the stock."""
    return Rules(
        Stock(),
        Waste(),
        Foundations(8),
        Tableau(10, Build.down(SAME_SUIT), cards=4),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [forty_thieves]
