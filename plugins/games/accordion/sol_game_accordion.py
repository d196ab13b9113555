"""Accordion: squeeze the whole pack into one pile."""

from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Card,
    Drop,
    GameType,
    Layout,
    Rules,
    Start,
    Stock,
    Table,
    Tableau,
    counted,
    game,
    hookimpl,
)


class Alike(Build):
    words = "on the same suit or rank"

    def fits(self, below: Card, card: Card) -> bool:
        return below.suit is card.suit or below.rank is card.rank


class Line(Tableau):
    """A pile moves whole, by its top card. The piles to its right then close the gap."""

    def receive(self, table: Table, drop: Drop) -> None:
        table.move(drop.source, drop.target, len(table[drop.source]))
        piles = table.select("t")
        closed_up = sorted((table[pile] for pile in piles), key=lambda cards: not cards)
        for pile, cards in zip(piles, closed_up, strict=True):
            table.put(pile, cards)


class OneAtATime(Stock):
    """The stock deals one card to the end of the line."""

    def deal(self, table: Table) -> None:
        table.move("s", table.spaces("t")[0])


class Accordion(Rules):
    """A pile moves 1 or 3 places left."""

    def check_move(self, table: Table, drop: Drop) -> str | None:
        distance = drop.source.number - drop.target.number
        if distance in (1, 3):
            return None
        where = f"{distance} places away" if distance > 0 else "to the right"
        return f"{drop.card} matches {drop.onto}, but it is {where}. {Accordion.__doc__}"

    def is_won(self, table: Table) -> bool:
        return len(table["t1"]) == len(self.pack)

    def progress(self, table: Table) -> int:
        return sum(len(table[pile]) - 1 for pile in table.select("t") if table[pile])

    def tally(self, table: Table) -> str:
        return counted(sum(bool(table[pile]) for pile in table.select("t")), "pile")


@game(
    "accordion",
    aliases=["Idle Year", "Methuselah", "Tower of Babel"],
    family="Accordion",
    skill="skill",
    advice="Choose a rank whose four cards lie near the end of the line. Never cover them,"
    " and let them sweep up the rest in your last moves.",
)
def accordion(
    deal: Annotated[Literal["one", "all"], "Deal card by card, or lay all 52 out at once."] = "one",
) -> Rules:
    """Squeeze a line of cards into one pile, by matching suits or ranks."""
    cards = 1 if deal == "all" else [1] + [0] * 51
    return Accordion(
        OneAtATime(onto="t"),
        Line(52, Alike(), cards=cards, start=Start.NEVER, layout=Layout.LINE),
        goal="all the cards are in one pile",
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [accordion]
