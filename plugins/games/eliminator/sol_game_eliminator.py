"""Eliminator: Golf with several foundations and no stock."""

from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)


@game(
    "eliminator",
    aliases=["Take Away", "Wolfpack"],
    family="Golf",
    skill="skill",
    advice="Start a new foundation only when you must, and keep their top cards far apart in rank.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def eliminator(
    foundations: Annotated[Literal[4, 5, 6], "How many foundations there are."] = 6,
) -> Rules:
    """Play four open piles up or down onto a few foundations. Take one away when it gets too
    easy."""
    return Rules(
        Foundations(
            foundations, Build.up_or_down(ANY_SUIT, wrap=True), start=Start.ANY, capacity=None
        ),
        Tableau(4, cards=13, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [eliminator]
