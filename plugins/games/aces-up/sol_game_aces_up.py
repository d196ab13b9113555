"""Aces Up: discard everything but the aces."""

from sol_solitaire import (
    Card,
    Discard,
    Drop,
    GameType,
    Rank,
    Rules,
    Stock,
    Table,
    Tableau,
    game,
    hookimpl,
)

DISCARDS = 48


def height(card: Card) -> int:
    return Rank.KING + 1 if card.rank is Rank.ACE else card.rank


class Beaten(Discard):
    """A top card is discarded if a higher card of its suit tops another pile. Aces are highest."""

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        card = drop.card
        if card.rank is Rank.ACE:
            return f"{card} is never discarded: aces are highest."
        tops = filter(None, map(table.top, table.select("t")))
        if any(top.suit is card.suit and height(top) > height(card) for top in tops):
            return None
        return f"{card} cannot be discarded until a higher card in {card.suit.word} tops a pile."


class FillFirst(Stock):
    """Empty piles must be filled before a deal, if there are cards enough."""

    def check_deal(self, table: Table) -> str | None:
        spaces = table.spaces("t")
        if table["s"] and spaces and len(table.cards_in("t")) >= len(table.select("t")):
            return f"You cannot deal while a pile is empty. Put a card in {spaces[0]} first."
        return super().check_deal(table)


class AcesUp(Rules):
    def is_won(self, table: Table) -> bool:
        return len(table["x"]) == DISCARDS

    def tally(self, table: Table) -> str:
        return f"discarded {len(table['x'])}/{DISCARDS}"


@game(
    "aces-up",
    aliases=["Aces High", "Idiot's Delight", "Drivel"],
    family="Discarding",
    skill="mostly luck",
    advice="Spend an empty pile on a move that uncovers another discard, or on a buried ace.",
)
def aces_up() -> Rules:
    """Discard every card that a higher one of its suit beats, until the aces stand alone."""
    return AcesUp(
        FillFirst(onto="t"),
        Tableau(4, cards=1),
        Beaten(),
        goal="only the four aces are left",
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [aces_up]
