"""Blondes and Brunettes, and its parent game, Queen of Italy."""

from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Drop,
    Foundations,
    GameType,
    Layout,
    Pile,
    Reserve,
    Rules,
    Start,
    Stock,
    Table,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)

UP = Build.up(ALTERNATING_COLOURS, wrap=True)
DOWN = Build.down(ALTERNATING_COLOURS, wrap=True)


class FilledWhileStockLasts(Tableau):
    """Once the stock is empty, a new space stays empty, even if the waste has cards."""

    def settle(self, table: Table, pile: Pile) -> None:
        if table["s"] or table[pile]:
            super().settle(table, pile)


@game(
    "blondes-and-brunettes",
    title="Blondes and Brunettes",
    family="Terrace",
    skill="mostly luck",
    advice="Build each foundation with the reserve's next cards in mind, even if that means"
    " holding back a card that fits.",
)
def blondes_and_brunettes(
    reserve: Annotated[
        Literal["foundations", "anywhere"], "Where the reserve's top card may go."
    ] = "foundations",
    late_spaces: Annotated[
        Literal["none", "waste"], "What fills a space once the stock is empty."
    ] = "none",
) -> Rules:
    """Build in alternating colours, and work an open reserve off onto the foundations."""
    tableau = FilledWhileStockLasts if late_spaces == "none" else Tableau
    sources = "w t" if reserve == "foundations" else "w r t"
    return Rules(
        Stock(),
        Waste(),
        Reserve(cards=10, face_down=False, layout=Layout.SIDEWAYS),
        Foundations(8, UP, start=Start.BASE, laid_out=True),
        tableau(9, DOWN, cards=1, start=Start.NEVER, sources=sources, refill="w s"),
        pack=pack(2),
    )


class FilledOnceChosen(Tableau):
    def settle(self, table: Table, pile: Pile) -> None:
        if table.base_rank or table[pile]:
            super().settle(table, pile)


class ChooseTheBase(Rules):
    """Your first move takes one of the four cards to f1, and so chooses the base rank.
    Only then are the empty piles filled."""

    FIRST = "First choose the base rank, by moving one of t1 to t4 to f1."

    def check_move(self, table: Table, drop: Drop) -> str | None:
        chooses = drop.source.letter == "t" and drop.target.name == "f1"
        return None if table.base_rank or chooses else self.FIRST

    def check_deal(self, table: Table) -> str | None:
        return super().check_deal(table) if table.base_rank else self.FIRST


@game(
    "queen-of-italy",
    title="Queen of Italy",
    aliases=["Terrace"],
    family="Terrace",
    skill="mostly skill",
    advice="Choose a base a little below the cards at the open end of the reserve.",
)
def queen_of_italy() -> Rules:
    """Choose the base rank yourself, so as to clear an open reserve of eleven."""
    cards = [1] * 4 + [0] * 5
    return ChooseTheBase(
        Stock(),
        Waste(),
        Reserve(cards=11, face_down=False, layout=Layout.SIDEWAYS),
        Foundations(8, UP, start=Start.BASE),
        FilledOnceChosen(9, DOWN, cards=cards, start=Start.NEVER, sources="w t", refill="w s"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [blondes_and_brunettes, queen_of_italy]
