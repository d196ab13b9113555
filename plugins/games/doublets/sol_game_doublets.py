"""Doublets: each card is double the last."""

from sol_solitaire import (
    Build,
    Card,
    Foundations,
    GameType,
    Layout,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import CardsHome, SkipRank


class Doubling(Build):
    words = "by doubling, in the cycle A 2 4 8 3 6 Q J 9 5 10 7"

    def fits(self, below: Card, card: Card) -> bool:
        return card.rank == 2 * below.rank % len(Rank)


@game(
    "doublets",
    aliases=["Double or Quits"],
    family="Odd foundations",
    skill="mostly luck",
    advice="A king blocks a place for good, so do not open one while a king tops the waste.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=94,
    deals_surveyed=50,
)
def doublets() -> Rules:
    """One foundation takes each card's double, less 13 if need be. It is Golf for those who like
    sums."""
    return Rules(
        Stock(redeals=2),
        Waste(cards=1),
        Foundations(1, Doubling(), cards=1, start=Start.NEVER, capacity=48),
        Tableau(7, cards=1, start_sources="t", refill="w s", layout=Layout.GRID, columns=7),
        SkipRank("t f", Rank.KING),
        goal=CardsHome(48, "every card but the kings is on the foundation"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [doublets]
