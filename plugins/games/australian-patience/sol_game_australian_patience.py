"""Australian Patience: any card moves, with whatever lies on it."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)


@game(
    "australian-patience",
    family="Yukon",
    skill="balanced",
    advice="There is one pass, so do not bury a low card in the waste under cards that will have"
    " nowhere to go. Empty a pile before the kings turn up.",
    solver_win_percent=26,
    solver_loss_percent=74,
    hint_win_percent=24,
    deals_surveyed=50,
)
def australian_patience() -> Rules:
    """Build in suit, moving any card with all that lies on it, in one pass of the stock."""
    return Rules(
        Stock(),
        Waste(),
        Foundations(4),
        Tableau(7, Build.down(SAME_SUIT), cards=4, lift=Lift.ANY, start=Rank.KING),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [australian_patience]
