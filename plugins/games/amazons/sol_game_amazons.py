"""Amazons: a short pack, in which each card goes only to the foundation above it."""

from typing import Annotated, Literal

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Drop,
    Foundations,
    GameType,
    Rank,
    Rules,
    Start,
    Stock,
    Table,
    Tableau,
    game,
    hookimpl,
    pack,
)

RANKS = [Rank.ACE, Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN]


class Columns(Rules):
    """An ace starts the first empty foundation. Any other card goes only to the foundation
    above its pile: t3 to f3."""

    def check_move(self, table: Table, drop: Drop) -> str | None:
        card, source, target = drop.card, drop.source, drop.target
        if card.rank is Rank.ACE:
            first = table.spaces("f")[0]
            rule = f"{card} starts the first empty foundation, {first}."
            return None if target is first else rule
        if source.number == target.number:
            return None
        rule = "a queen goes only to the foundation above her pile"
        if card.rank is not Rank.QUEEN:
            rule = "a card goes only to the foundation above its pile"
        return f"{card} fits {target}, but {rule}, which is f{source.number}."


class FreeQueens(Columns):
    """Queens are exempt: they go home from any pile."""

    def check_move(self, table: Table, drop: Drop) -> str | None:
        return None if drop.card.rank is Rank.QUEEN else super().check_move(table, drop)


@game(
    "amazons",
    family="Auld Lang Syne",
    skill="luck",
    advice="Playing a card shifts every later one by a pile in the next deal, so it can pay to"
    " leave one where it is.",
)
def amazons(
    queens: Annotated[
        Literal["column", "any"], "The piles that a queen goes home from."
    ] = "column",
) -> Rules:
    """Bring 28 cards home, each from the pile below its foundation."""
    rules = Columns if queens == "column" else FreeQueens
    return rules(
        Stock(onto="t", redeals=2),
        Foundations(4, Build.up(SAME_SUIT, ranks=RANKS), capacity=len(RANKS)),
        Tableau(4, cards=1, start=Start.NEVER),
        pack=pack(ranks=RANKS),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [amazons]
