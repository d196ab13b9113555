"""Antares: half FreeCell and half Scorpion."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Tableau,
    game,
    hookimpl,
)


@game(
    "antares",
    family="Scorpion",
    skill="skill",
    advice="Cards that cross to the left half can only come back one by one, so sort them first.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def antares() -> Rules:
    """The left half plays as FreeCell does, and the right half as Scorpion."""
    return Rules(
        Cells(4),
        Foundations(4),
        Tableau(4, Build.down(ALTERNATING_COLOURS), cards=7),
        Tableau(4, Build.down(SAME_SUIT), cards=6, lift=Lift.ANY, start=Rank.KING),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [antares]
