"""Cruel: redeal as often as you like, but never shuffle."""

from typing import Annotated, Literal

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
from sol_solitaire.vocabulary import RedealInLots


@game(
    "cruel",
    family="Baker's Dozen",
    skill="mostly skill",
    tags=["popular"],
    advice="A redeal changes nothing to the left of the first pile that you altered, so work"
    " from the right.",
    solver_win_percent=96,
    solver_loss_percent=4,
    hint_win_percent=96,
    deals_surveyed=50,
)
def cruel(
    gather: Annotated[
        Literal["top", "bottom"], "The end from which a redeal reads each pile."
    ] = "top",
) -> Rules:
    """You may redeal without limit, but nothing is shuffled. The art is to foresee what a redeal
    will do."""
    return Rules(
        Foundations(4, lift=Lift.TOP, laid_out=True),
        Tableau(12, Build.down(SAME_SUIT), cards=4, start=Start.NEVER),
        RedealInLots("t", size=4, times=None, top_first=gather == "top"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [cruel]
