"""Grandfather's Clock: twelve foundations, each built to its hour."""

from sol_solitaire import (
    ANY_SUIT,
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
from sol_solitaire.vocabulary import Starters


@game(
    "grandfathers-clock",
    title="Grandfather's Clock",
    family="Castle",
    skill="mostly skill",
    advice="Each card has one foundation, so send it home as soon as it fits.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def grandfathers_clock() -> Rules:
    """Build twelve foundations until each shows a different hour. It is short, open and usually
    won."""
    return Rules(
        Foundations(12, Build.up(SAME_SUIT, wrap=True), start=Start.NEVER),
        Tableau(8, Build.down(ANY_SUIT), cards=5),
        Starters("f", "2S 3H 4C 5D 6S 7H 8C 9D 10S JH QC KD"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [grandfathers_clock]
