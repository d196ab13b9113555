"""The words that only games of the Spider family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Build,
    Drop,
    Pile,
    Piles,
    Table,
    counted,
    pack,
)
from sol_solitaire.primitives import (
    Clause,
    Condition,
    Deal,
    Empty,
    InOrder,
    Lifts,
    LiftsOneSort,
    Measure,
    Spread,
    Supermove,
    Total,
    Transfer,
    stretches,
)
from sol_solitaire.vocabulary import Objective, Relation, Word
from sol_solitaire.wording import listed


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


class RunsOfOneSort(Word):
    """A group moves only if all of it follows one of the `runs`, and not a mixture of them."""

    replaces = ("lift",)

    def __init__(self, piles: str, *runs: Build) -> None:
        super().__init__(piles)
        self.runs = runs

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            yield from (Lifts(pile, pile.kind.run_build), LiftsOneSort(pile, self.runs))

    def sentence(self, piles: Piles) -> str:
        sorts = listed((f"all {run.words}" for run in self.runs), "or")
        return f"You may move the top card, or a group that goes {sorts}, but not a mixture."


class ColoursApart(Objective):
    """Every red card is in the piles named `red`, and every black card in those named `black`."""

    def __init__(self, *, red: str, black: str) -> None:
        super().__init__()
        self.sides = {True: red, False: black}
        self.words = (
            f"every red card is in {red} and every black card in {black}, in any order"
        ).replace("-", " to ")

    def won(self, piles: Piles) -> Condition:
        return self.progress(piles).exactly(len(piles.pack))

    def progress(self, piles: Piles) -> Measure:
        alike = Relation("", lambda below, card: below.red == card.red)
        return Total(
            InOrder([pile], (card for card in pack() if card.red == is_red), alike)
            for is_red, side in self.sides.items()
            for pile in self.select(piles, side)
        )

    def tally(self, table: Table) -> str:
        return f"in place {self.progress(table.piles).of(table)}/{len(table.piles.pack)}"
