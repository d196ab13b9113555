"""Words for what happens by itself after a move."""

from collections.abc import Iterator

from sol_solitaire.model.cards import SUIT_LENGTH
from sol_solitaire.model.phrases import capitalised
from sol_solitaire.rules.build import Ladder
from sol_solitaire.rules.primitives.clauses import Clause, Lock, Receive, Settle, TurnsUp
from sol_solitaire.rules.primitives.conditions import AllOf, CardCount, Empty
from sol_solitaire.rules.primitives.effects import (
    Amount,
    Effect,
    If,
    IfFrom,
    Origin,
    Spread,
    TakeRun,
    Transfer,
)
from sol_solitaire.rules.table import Drop, Pile, Piles, Table, pile_ranges
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.dealing import deal_of_stock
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
    """A space fills itself with so many `cards`, from the first of the `sources` that has any.

    With `needs`, it does so only while that pile has a card.
    """

    said_with = "refill"

    def __init__(self, piles: str, sources: str, *, needs: str = "", cards: int = 1) -> None:
        super().__init__(piles)
        self.sources, self.needs, self.cards = sources, needs, cards

    def lower(self, piles: Piles) -> Iterator[Clause]:
        needed = self.select(piles, self.needs)
        for pile in self.select(piles):
            when = Empty([pile]) & ~Empty(needed) if needed else Empty([pile])
            for source in self.select(piles, self.sources):
                lot = Spread(source, [pile], turns=self.cards)
                yield Settle(pile, [Transfer(source, pile) if self.cards == 1 else lot], when)

    def sentence(self, piles: Piles) -> str:
        sources = (called(piles.select(name), piles) for name in self.sources.split())
        needed = self.select(piles, self.needs)
        first, *others = self.select(piles)
        space = "a space" if others else f"an empty {first.kind.noun}"
        lot = f" with {self.cards} cards" if self.cards > 1 else ""
        rule = f"{space} is filled at once{lot} from {', or failing that from '.join(sources)}."
        if needed:
            return f"While there is a card in {called(needed, piles)}, {rule}"
        return capitalised(rule)


class RefillFromTurn(Word):
    """A space is filled at once from the waste. If that is empty, the stock first deals to it."""

    said_with = "refill"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (waste,), turn = self.select(piles, "w"), deal_of_stock(piles)
        for pile in self.select(piles):
            yield Settle(pile, [If(Empty([waste]), [turn]), Transfer(waste, pile)], Empty([pile]))


class RefillOnce(Word):
    """A move that empties a pile fills it from the `source`. A space that this misses is left.

    With `longest`, it is filled first from the longest of those piles.
    """

    said_with = "refill"

    def __init__(self, piles: str, source: str, *, longest: str = "") -> None:
        super().__init__(piles)
        self.source, self.longest = source, longest

    def lower(self, piles: Piles) -> Iterator[Clause]:
        refills = [IfFrom([pile], list(self._refill(pile, piles))) for pile in self.select(piles)]
        for target in piles:
            yield Receive(target, [Transfer(Origin.SOURCE, target, Amount.MOVED), *refills])

    def _refill(self, pile: Pile, piles: Piles) -> Iterator[Effect]:
        rivals = self.select(piles, self.longest)
        for source in (*rivals, *self.select(piles, self.source)):
            others = (other for other in rivals if source in rivals and other is not source)
            leads = ((CardCount([source]) - CardCount([other])).at_least(0) for other in others)
            yield If(AllOf([Empty([pile]), *leads]), [Transfer(source, pile)])

    def sentence(self, piles: Piles) -> str:
        source, rivals = (
            called(self.select(piles, self.source), piles),
            self.select(piles, self.longest),
        )
        if rivals:
            longest = "longer" if len(rivals) == 2 else "longest"
            source = (
                f"the {longest} of {pile_ranges(rivals)} ({rivals[0]} if they are level), or"
                f" failing that from {source}"
            )
        return (
            f"A pile that you empty is filled at once from {source}. If there is no card for it at"
            " that moment, it is left for you to fill."
        )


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
