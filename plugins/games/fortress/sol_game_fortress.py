"""Fortress and Chessboard: ten open piles, built up or down in suit."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)

PILES = [6] * 2 + [5] * 8


@game(
    "fortress",
    family="Castle",
    skill="mostly skill",
    advice="With a space you can turn a whole run round, so guard any that you get.",
    solver_win_percent=26,
    solver_loss_percent=74,
    hint_win_percent=26,
    deals_surveyed=50,
)
def fortress() -> Rules:
    """Ten open piles, built up or down in suit. It is all about winning a space."""
    return Rules(
        Foundations(4, lift=Lift.TOP), Tableau(10, Build.up_or_down(SAME_SUIT), cards=PILES)
    )


@game(
    "chessboard",
    family="Castle",
    skill="skill",
    advice="Make the moves that you can see before you choose the base.",
    solver_win_percent=78,
    solver_loss_percent=22,
    hint_win_percent=78,
    deals_surveyed=50,
)
def chessboard() -> Rules:
    """Fortress in which you choose the base rank, and that one choice can rescue a deal."""
    return Rules(
        Foundations(4, Build.up(SAME_SUIT, wrap=True), start=Start.BASE),
        Tableau(10, Build.up_or_down(SAME_SUIT, wrap=True), cards=PILES),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [fortress, chessboard]
