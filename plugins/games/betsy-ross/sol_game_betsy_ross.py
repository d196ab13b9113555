"""Betsy Ross: four foundations that count in ones, twos, threes and fours."""

from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    PileKind,
    Rank,
    Rules,
    Stock,
    Waste,
    game,
    hookimpl,
)

STEPS = (1, 2, 3, 4)


class Guide(PileKind):
    """They take no part in play. Each shows the step of one foundation, as g2 does for f2."""

    letter = "g"
    noun = "guide"
    out_of_play = True


def counting_in(step: int) -> Foundations:
    build = Build.up(ANY_SUIT, wrap=True, step=step)
    return Foundations(1, build, start=Rank(2 * step), laid_out=True, capacity=12)


@game(
    "betsy-ross",
    aliases=["Four Kings", "Musical Patience", "Fairest", "Quadruple Alliance", "Plus Belle"],
    family="Calculation",
    skill="mostly luck",
    advice="When a card fits two foundations, look at the waste cards under it before you choose.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=70,
    deals_surveyed=50,
)
def betsy_ross(
    redeals: Annotated[Literal[0, 1, 2], "How often the waste may be turned over."] = 2,
) -> Rules:
    """Count up to the kings in ones, twos, threes and fours, straight from the waste."""
    return Rules(
        Stock(redeals=redeals),
        Waste(),
        *(Guide(start=Rank(step), laid_out=True, lift=Lift.NONE) for step in STEPS),
        *map(counting_in, STEPS),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [betsy_ross]
