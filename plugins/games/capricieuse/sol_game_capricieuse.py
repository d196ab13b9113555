"""Capricieuse: two packs spread face up, three times."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import SpreadAgain, SpreadAll


@game(
    "capricieuse",
    aliases=["Capricious"],
    family="Up and down",
    skill="mostly skill",
    advice="A redeal reads each pile from the bottom up. Before it, build runs that will come"
    " out in the order that a foundation wants.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def capricieuse() -> Rules:
    """Two open packs, built up or down in suit, with two redeals."""
    spread = SpreadAll("t", homes="f")
    return Rules(
        Stock(onto=""),
        Foundations(4, Build.up(SAME_SUIT), laid_out=True),
        Foundations(4, Build.down(SAME_SUIT), start=Rank.KING, laid_out=True),
        Tableau(12, Build.up_or_down(SAME_SUIT)),
        spread,
        SpreadAgain(spread, times=2),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [capricieuse]
