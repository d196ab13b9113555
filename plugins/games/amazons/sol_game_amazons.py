"""Amazons: a short pack, in which each card goes only to the foundation above it."""

from typing import Annotated, Literal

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
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import OwnColumn, StartInOrder

RANKS = [Rank.ACE, Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN]


@game(
    "amazons",
    family="Auld Lang Syne",
    skill="luck",
    advice="Playing a card shifts every later one by a pile in the next deal, so it can pay to"
    " leave one where it is.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def amazons(
    queens: Annotated[
        Literal["column", "any"], "The piles that a queen goes home from."
    ] = "column",
) -> Rules:
    """Bring 28 cards home, each from the pile below its foundation."""
    return Rules(
        Stock(onto="t", redeals=2),
        Foundations(4, Build.up(SAME_SUIT, ranks=RANKS), capacity=len(RANKS)),
        Tableau(4, cards=1, start=Start.NEVER),
        StartInOrder("f"),
        OwnColumn("f", below="t", exempt=[Rank.QUEEN] if queens == "any" else []),
        pack=pack(ranks=RANKS),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [amazons]
