"""The words that only games of the Spider family use."""

from collections.abc import Iterator

from sol_solitaire import Build, Drop, Pile, Piles, Table, counted
from sol_solitaire.primitives import (
    Clause,
    Deal,
    Empty,
    Lifts,
    Spread,
    Supermove,
    Transfer,
    stretches,
)
from sol_solitaire.vocabulary import Word


class DealPastSpaces(Word):
    """A deal puts one card on each pile that is not empty, or on the first if all are empty.

    There is no redeal.
    """

    replaces = ("onto",)

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        yield Deal([Transfer(stock, own[0])], Empty(own), ~Empty([stock]))
        yield Deal([Spread(stock, own, spaces=False)], only_if=~Empty([stock]))

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal in this game."

    def deal_summary(self, table: Table) -> str:
        return "deal a row"


class CarryStretches(Word):
    """A run by the piles' `run` moves as one. A group of several moves by way of the spaces."""

    replaces = ("lift",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for pile in own:
            yield Lifts(pile, pile.kind.build)
            yield Supermove(pile, (), own, pile.kind.run_build)

    def sentence(self, piles: Piles) -> str:
        return (
            "You may move the top card, or any run that goes"
            f" {self.select(piles)[0].kind.run_build.words}. Several such runs, built on one"
            " another, move together if they could go one by one through the spaces."
        )

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        card, build = table[pile][-size], pile.kind.build or Build.anything()
        return f"{card} and the {counted(size - 1, 'card')} on it do not go {build.words}."

    def refusal(self, table: Table, drop: Drop) -> str:
        unit, spare = drop.source.kind.run_build, set(table.spaces(self.piles)) - {drop.target}
        return (
            f"{drop.card} heads {stretches(drop.cards, unit)} runs {unit.words}. With"
            f" {counted(len(spare), 'spare pile')}, only {2 ** len(spare)} can move."
        )
