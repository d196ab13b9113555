"""Calculation: four foundations that count in ones, twos, threes and fours."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)


def counting_in(step: int) -> Foundations:
    return Foundations(1, Build.up(ANY_SUIT, wrap=True, step=step), start=Rank(step), laid_out=True)


@game(
    "calculation",
    aliases=["Broken Intervals", "Progression"],
    family="Calculation",
    skill="skill",
    advice="Keep one pile for kings, which go last. On the others, lay cards in the reverse of"
    " the order that a foundation will need them in.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=90,
    deals_surveyed=50,
)
def calculation() -> Rules:
    """Place each card where you can reach it when its turn comes in one of four series."""
    return Rules(
        Stock(),
        Waste(capacity=1),
        *map(counting_in, (1, 2, 3, 4)),
        Tableau(4, Build.anything(), sources="w"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [calculation]
