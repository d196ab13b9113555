"""The words that only games of the Grid family use."""

from collections.abc import Iterator

from sol_solitaire import Build, Card, Drop, Piles, Rank, Table, pack
from sol_solitaire.primitives import (
    Clause,
    Condition,
    Empty,
    FaceDownCount,
    InOrder,
    Links,
    Lock,
    Look,
    Measure,
    Rearrange,
    Settle,
    Takes,
    Total,
)
from sol_solitaire.vocabulary import Objective, Relation, SameRank, Word
from sol_solitaire.wording import not_for_the_space, one


class FollowNeighbours(Word):
    """The places are a ring. A gap takes a card that `build` joins to either of its neighbours.

    After a card of the rank `last`, a gap also takes any card of the rank `first`.
    """

    replaces = ("start",)

    def __init__(self, piles: str, build: Build, *, first: Rank, last: Rank) -> None:
        super().__init__(piles)
        self.build, self.first, self.last = build, first, last

    def links(self, piles: Piles) -> Links:
        """The measure of how many cards follow the one before them."""
        own = self.select(piles)
        return Links([*own, own[0]], self.build)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        def follows(before: Card, card: Card) -> bool:
            starts_again = before.rank is self.last and card.rank is self.first
            return starts_again or self.build.fits(before, card)

        after, before = Relation("", follows), Relation("", lambda a, b: self.build.fits(b, a))
        own = self.select(piles)
        for place, pile in enumerate(own):
            yield Takes(pile, Look(own[place - 1], after), space=True)
            yield Takes(pile, Look(own[(place + 1) % len(own)], before), space=True)

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)
        return (
            f"The places are a ring: each row runs on into the next, and {own[-1]} into {own[0]}. A"
            f" gap takes the card that makes a run {self.build.words} with the card before it or"
            f" with the card after it. After {one(self.last)} it also takes any {self.first.word}."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return not_for_the_space(table, drop)


class RingInOrder(Objective):
    """Each suit lies in order in the ring of `gaps`, with no gap inside it."""

    words = "each suit lies in order, with no gap between its cards"

    def __init__(self, gaps: FollowNeighbours) -> None:
        super().__init__(gaps.piles)
        self.gaps = gaps

    def won(self, piles: Piles) -> Condition:
        return self.progress(piles).exactly(self._links(piles))

    def progress(self, piles: Piles) -> Measure:
        return self.gaps.links(piles)

    def tally(self, table: Table) -> str:
        return f"joined {self.progress(table.piles).of(table)}/{self._links(table.piles)}"

    def _links(self, piles: Piles) -> int:
        return sum(card.rank is not self.gaps.first for card in piles.pack)


class BuildOnlyOnStarters(Word):
    """A pile is built on only if its bottom card is of the rank that a space there takes."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            if isinstance(rank := pile.kind.start, Rank):
                founded = InOrder([pile], pack(ranks=[rank]), Build.anything(), 1).exactly(1)
                yield Lock(pile, ~Empty([pile]) & ~founded, lifting=False)

    def refusal(self, table: Table, drop: Drop) -> str:
        rank = drop.target.kind.start
        assert isinstance(rank, Rank)
        return f"{drop.card} cannot go to {drop.target}: a pile there must start with {one(rank)}."


class SealSets(Word):
    """A pile that holds so many cards of one rank turns face down, and takes no further part."""

    replaces = ("turns_up",)

    def __init__(self, piles: str, size: int) -> None:
        super().__init__(piles)
        self.size = size

    def lower(self, piles: Piles) -> Iterator[Clause]:
        alike = SameRank()
        for pile in self.select(piles):
            is_a_set = InOrder([pile], pack(), alike).exactly(self.size)
            yield Settle(pile, [Rearrange([pile], [pile], face_down=range(self.size))], is_a_set)

    def sentence(self, piles: Piles) -> str:
        return f"A pile of {self.size} cards of one rank turns face down, and is finished."


class AllSealed(Objective):
    """Every card is in a set that `SealSets` has turned face down."""

    words = "every card is in a finished pile"

    def won(self, piles: Piles) -> Condition:
        return FaceDownCount(self.select(piles)).exactly(len(piles.pack))

    def progress(self, piles: Piles) -> Measure:
        own = self.select(piles)
        return Total([FaceDownCount(own), *(Links([pile], pile.kind.run_build) for pile in own)])

    def tally(self, table: Table) -> str:
        return (
            f"finished {FaceDownCount(self.select(table.piles)).of(table)}/{len(table.piles.pack)}"
        )
