"""Alhambra: the waste is the only pile to build on."""

from typing import Annotated

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)


@game(
    "alhambra",
    family="Up and down",
    skill="mostly luck",
    advice="Cards that you build on the waste come round again in reverse, so build runs that"
    " a foundation will want on the next pass.",
    solver_win_percent=44,
    solver_loss_percent=0,
    hint_win_percent=18,
    deals_surveyed=50,
)
def alhambra(
    wrap: Annotated[bool, "Whether king and ace are neighbours on the waste."] = True,
) -> Rules:
    """Build up from the aces and down from the kings, with only the waste to work on."""
    return Rules(
        Stock(redeals=2),
        Waste(build=Build.up_or_down(SAME_SUIT, wrap=wrap)),
        Foundations(4, Build.up(SAME_SUIT), laid_out=True),
        Foundations(4, Build.down(SAME_SUIT), start=Rank.KING, laid_out=True),
        Tableau(8, cards=4, start=Start.NEVER),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [alhambra]
