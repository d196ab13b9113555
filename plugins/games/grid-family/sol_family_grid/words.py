"""The words that only games of the Grid family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Build,
    Card,
    Drop,
    Piles,
    Rank,
    Table,
    pack,
)
from sol_solitaire.primitives import (
    Amount,
    CardCount,
    Clause,
    Condition,
    Empty,
    FaceDownCount,
    Forbid,
    ForbidDeal,
    If,
    InOrder,
    Links,
    Lock,
    Look,
    Measure,
    Origin,
    PilesInUse,
    Rearrange,
    Receive,
    Settle,
    Shows,
    Takes,
    Total,
    Transfer,
)
from sol_solitaire.vocabulary import Objective, Opening, Relation, SameRank, Word
from sol_solitaire.wording import not_for_the_space, one, pile_ranges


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


class ExchangeStarters(Word):
    """A pile is built on only if its bottom card is of the rank that a space there takes.

    Two lone cards in these piles may change places, if each is then of that rank.
    """

    replaces = ("build",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, anything = self.select(piles), Build.anything()
        rows = {pile.kind: [each for each in own if each.kind is pile.kind] for pile in own}
        starters = {kind: pack(ranks=[kind.start]) for kind in rows if isinstance(kind.start, Rank)}
        for pile in own:
            first, held = starters[pile.kind], CardCount([pile])
            founded = InOrder([pile], first, anything, 1).exactly(1)
            yield Takes(pile, Look(pile, pile.kind.run_build), space=False, when=founded)
            yield Takes(pile, first, space=False, when=held.exactly(1))
            yield Forbid(pile, set(piles) - set(own), cards=first, space=False)
            for kind, row in rows.items():
                yield Forbid(pile, row, cards=first, space=False, when=~Shows(pile, starters[kind]))
            back = Transfer(pile, Origin.SOURCE, Amount.BOTTOM)
            exchange = If(Shows(pile, first) & held.exactly(2), [back])
            yield Receive(pile, [Transfer(Origin.SOURCE, pile), exchange])

    def sentence(self, piles: Piles) -> str:
        return (
            f"Build {self.select(piles)[0].kind.run_build.words}, but only on a pile whose bottom"
            " card is the one that a space there takes. Two lone cards in these piles change places"
            " when you move one onto the other, if that leaves both right for their rows."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        card, target = drop.card, drop.target
        rank = target.kind.start
        assert isinstance(rank, Rank)
        if card.rank is rank:
            return f"{card} cannot change places with {drop.onto}: both must then suit their rows."
        if table[target][0].rank is not rank:
            return f"{card} cannot go to {target}: a pile there must start with {one(rank)}."
        return f"{card} cannot go on {drop.onto}: piles go {target.kind.run_build.words}."


class DealWhenFilled(Word):
    """No deal is made while one of the piles named `spaces` is empty."""

    said_with = "onto"

    def __init__(self, *, spaces: str) -> None:
        super().__init__("s")
        self.spaces = spaces

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles, self.spaces)
        yield ForbidDeal(PilesInUse(own).at_most(len(own) - 1))

    def sentence(self, piles: Piles) -> str:
        return (
            f"You cannot deal while one of {pile_ranges(self.select(piles, self.spaces))} is empty."
        )

    def deal_refusal(self, table: Table) -> str:
        return f"You cannot deal while {table.spaces(self.spaces)[0]} is empty."


class AcesToTheLeft(Opening):
    """The aces are then moved to the first places of the rows, in the order in which they lie."""

    def place_rest(self, table: Table, cards: list[Card]) -> None:
        super().place_rest(table, cards)
        own = self.select(table.piles)
        aces = [pile for pile in own if (card := table.top(pile)) and card.rank is Rank.ACE]
        for pile, first in zip(aces, own[:: own[0].kind.columns], strict=True):
            table.move(pile, first)
