"""Words for what happens by itself after a move."""

from collections.abc import Iterator

from sol_solitaire.model.cards import SUIT_LENGTH
from sol_solitaire.model.phrases import capitalised
from sol_solitaire.rules.build import Ladder
from sol_solitaire.rules.primitives.clauses import Clause, Lock, Settle, TurnsUp
from sol_solitaire.rules.primitives.conditions import Empty
from sol_solitaire.rules.primitives.effects import (
    TakeRun,
    Transfer,
)
from sol_solitaire.rules.table import Drop, Pile, Piles, Table
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import called


class TurningUp(Keyword):
    """`turns_up=`: whether an uncovered card turns face up."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if self.kind.turns_up:
            yield TurnsUp(pile, Empty(pile.covered_by))

    def sentence(self, piles: Piles) -> str:
        return "" if isinstance(self.kind, Stock) else super().sentence(piles)

    def describe(self, piles: Piles) -> str:
        stays = self.kind.face_down and not self.kind.turns_up and self.kind.lift is not Lift.NONE
        return "An uncovered card stays face down." if stays else ""


class Refill(Word):
    """A space fills itself from the first of the `sources` that has a card.

    With `needs`, it does so only while that pile has a card.
    """

    said_with = "refill"

    def __init__(self, piles: str, sources: str, *, needs: str = "") -> None:
        super().__init__(piles)
        self.sources, self.needs = sources, needs

    def lower(self, piles: Piles) -> Iterator[Clause]:
        needed = self.select(piles, self.needs)
        for pile in self.select(piles):
            when = Empty([pile]) & ~Empty(needed) if needed else Empty([pile])
            for source in self.select(piles, self.sources):
                yield Settle(pile, [Transfer(source, pile)], when)

    def sentence(self, piles: Piles) -> str:
        sources = (called(piles.select(name), piles) for name in self.sources.split())
        needed = self.select(piles, self.needs)
        first, *others = self.select(piles)
        space = "a space" if others else f"an empty {first.kind.noun}"
        rule = f"{space} is filled at once from {', or failing that from '.join(sources)}."
        if needed:
            return f"While there is a card in {called(needed, piles)}, {rule}"
        return capitalised(rule)


class Refilling(Keyword):
    """`refill=`: a `Refill` with no condition."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        if self.kind.refill:
            yield from Refill(self.piles, self.kind.refill).lower(piles)

    def describe(self, piles: Piles) -> str:
        return self.kind.refill and Refill(self.piles, self.kind.refill).sentence(piles)


class FinishingRuns(Keyword):
    """`FinishedRuns`: a whole run leaves the tableau for the first of these that is empty."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        size, place = self.kind.capacity or SUIT_LENGTH, self.own.index(pile)
        is_next = Empty([pile]) & ~Empty([self.own[place - 1]]) if place else Empty([pile])
        yield Lock(pile, lifting=False)
        yield Settle(pile, [TakeRun(piles.select("t"), pile, size, self.kind.run_build)], is_next)

    def sentence(self, piles: Piles) -> str:
        run, size = self.kind.run_build, self.kind.capacity or SUIT_LENGTH
        ends = ""
        if isinstance(run, Ladder) and run.wrap:
            ends = ", from any rank,"
        elif isinstance(run, Ladder) and len(run.ranks) == size and run.steps in ((1,), (-1,)):
            first, *_, last = run.ranks[:: run.steps[0]]
            ends = f", from {first.word} to {last.word},"
        return (
            f"A run of {size} cards that goes {run.words}{ends} moves here from the tableau by"
            " itself."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go home alone: a finished run leaves by itself."
