"""Words for what happens by itself after a move."""

from collections.abc import Iterator

from sol_solitaire.model.cards import SUIT_LENGTH, Card, Rank, of_rank
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import capitalised, one
from sol_solitaire.rules.build import Ladder
from sol_solitaire.rules.primitives.clauses import Clause, Lock, Receive, Settle, Takes, TurnsUp
from sol_solitaire.rules.primitives.conditions import Empty, FaceDownCount, Shows
from sol_solitaire.rules.primitives.effects import (
    Effect,
    If,
    Origin,
    Spread,
    TakeRun,
    Transfer,
    Tuck,
)
from sol_solitaire.rules.table import Drop, Pile, Piles, Table, pile_ranges
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.openings import Opening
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

    _said_with = "refill"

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


class MergeOnto(Word):
    """A pile's top cards move by themselves to any of the piles named `onto` that wants them."""

    def __init__(self, piles: str, *, onto: str) -> None:
        super().__init__(piles)
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            yield Settle(pile, [Spread(pile, (), homes=self.select(piles, self.onto))])

    def sentence(self, piles: Piles) -> str:
        onto = pile_ranges(self.select(piles, self.onto), "or")
        return f"As soon as the top card of one fits on {onto}, its cards move there by themselves."


class Shuttle(Opening):
    """The card in `hand` goes under the pile of its rank, whose top card is then turned to there.

    There is a pile for each rank, from the ace's. Play starts from the last pile, and the cards
    that belong there go by themselves.
    """

    replaces = ("build", "start", "lift", "turns_up")

    def __init__(self, piles: str, *, hand: str = "w") -> None:
        super().__init__(piles)
        self.hand = hand

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        self._turn_from(self.select(table.piles)[-1], table.piles).apply(table, None)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        homes, hand = self._homes(piles), self.select(piles, self.hand)[0]
        for rank, pile in homes.items():
            yield Takes(pile, of_rank(rank), space=True)
            yield Takes(pile, of_rank(rank), space=False)
            yield Receive(pile, [Tuck(Origin.SOURCE, pile), self._turn_from(pile, piles)])
        rank, last = homes.popitem()
        sent_on = [Tuck(hand, last), self._turn_from(last, piles)]
        yield Settle(hand, sent_on, Shows(hand, of_rank(rank)))

    def sentence(self, piles: Piles) -> str:
        (low, first), *_, (high, last) = self._homes(piles).items()
        hand = called(self.select(piles, self.hand), piles)
        return (
            f"Each rank has its pile, from {first} for {low.word}s to {last} for {high.word}s. Play"
            f" starts with the top card of {last}, which is turned onto {hand}. Move that card to"
            " the pile of its rank. It goes underneath, and that pile's top card is turned next."
            f" {capitalised(one(high))} goes to {last} by itself, and the last one ends the game."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        own = self._homes(table.piles)[drop.card.rank]
        return f"{drop.card} goes only to the pile of its rank, which is {own}."

    def _homes(self, piles: Piles) -> dict[Rank, Pile]:
        ranks, own = sorted({card.rank for card in piles.pack}), self.select(piles)
        if len(own) != len(ranks):
            raise RulesError(f"Shuttle(...) needs a pile for each of the {len(ranks)} ranks.")
        return dict(zip(ranks, own, strict=True))

    def _turn_from(self, pile: Pile, piles: Piles) -> Effect:
        hand = self.select(piles, self.hand)[0]
        return If(FaceDownCount([pile]).at_least(1), [Transfer(pile, hand)])
