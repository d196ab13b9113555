"""Capricieuse: two packs spread face up, three times."""

from itertools import cycle

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Card,
    Foundations,
    GameType,
    Rank,
    Rules,
    Stock,
    Table,
    Tableau,
    game,
    hookimpl,
    pack,
)


def spread(table: Table) -> None:
    piles = cycle(table.select("t"))
    while card := table.top("s"):
        homes = (pile for pile in table.select("f") if card.up in table.wanted(pile))
        table.move("s", next(homes, None) or next(piles))


class Capricieuse(Rules):
    """The cards are spread over the piles in turn, and any that fits a foundation as it is dealt
    goes there. A redeal picks the piles up in order and spreads them again."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        spread(table)

    def deal(self, table: Table) -> None:
        table.use_redeal()
        table.gather(reversed(table.select("t")))
        spread(table)


@game(
    "capricieuse",
    aliases=["Capricious"],
    family="Up and down",
    skill="mostly skill",
    advice="A redeal reads each pile from the bottom up. Before it, build runs that will come"
    " out in the order that a foundation wants.",
)
def capricieuse() -> Rules:
    """Two open packs, built up or down in suit, with two redeals."""
    return Capricieuse(
        Stock(onto=""),
        Foundations(4, Build.up(SAME_SUIT), laid_out=True),
        Foundations(4, Build.down(SAME_SUIT), start=Rank.KING, laid_out=True),
        Tableau(12, Build.up_or_down(SAME_SUIT)),
        pack=pack(2),
        redeals=2,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [capricieuse]
