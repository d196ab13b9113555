"""Words for cards that leave in pairs and sets, and for the places that they leave."""

from collections.abc import Iterator, Sequence

from sol_solitaire.model.cards import EVERY_CARD, Card, Rank, Suit, of_rank
from sol_solitaire.model.phrases import capitalised, listed, one
from sol_solitaire.rules.primitives.clauses import (
    ActsAsSpace,
    Clause,
    Deal,
    Forbid,
    Lifts,
    Receive,
    Settle,
    Takes,
    TurnsUp,
)
from sol_solitaire.rules.primitives.conditions import (
    AnyOf,
    Empty,
    InOrder,
    PilesInUse,
    Shows,
)
from sol_solitaire.rules.primitives.effects import (
    CloseUp,
    Effect,
    If,
    Origin,
    Rearrange,
    Spread,
    Transfer,
)
from sol_solitaire.rules.table import Drop, Pile, PileKind, Piles, Table
from sol_solitaire.rules.vocabulary.building import SameRank, SameSuit
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import are_empty, called


class RankPairs(SameRank):
    """Two cards of one rank both go to the discard pile."""

    words = "in pairs of the same rank"
    removes_pairs = True


class SuitPairs(SameSuit):
    """Two cards of one suit both go to the discard pile."""

    words = "in pairs of the same suit"
    removes_pairs = True


class _InReach(Word):
    in_reminder = True
    _said_with = "pairs"

    def reaches(self, down: int, across: int) -> bool:
        raise NotImplementedError

    def lower(self, piles: Piles) -> Iterator[Clause]:
        spots = {pile: divmod(pile.place, pile.kind.columns) for pile in self.select(piles)}
        for target, (row, column) in spots.items():
            far = (
                p for p, (y, x) in spots.items() if not self.reaches(abs(y - row), abs(x - column))
            )
            yield Forbid(target, far)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} matches {drop.onto}, but is out of reach. {self.sentence(table.piles)}"


class Touching(_InReach):
    """The two cards must touch, at a side or at a corner."""

    def reaches(self, down: int, across: int) -> bool:
        return max(down, across) <= 1


class SameRowOrColumn(_InReach):
    """The two cards must be in the same row or the same column."""

    def reaches(self, down: int, across: int) -> bool:
        return not (down and across)


class RefillPair(Word):
    """The stock refills both places at once, starting with the one that you moved from."""

    _said_with = "pairs"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, discard = self.select(piles, "s x")
        for pile in self.select(piles):
            leaving = [Transfer(pile, discard), Transfer(Origin.SOURCE, discard)]
            yield Receive(pile, [*leaving, Transfer(stock, Origin.SOURCE), Transfer(stock, pile)])


class CloseUpAndDeal(Word):
    """A deal closes the gaps, keeping the cards in order, and fills the places left at the end."""

    replaces = ("onto",)

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        changes = (Empty([pile]) & ~Empty([*own[n:], stock]) for n, pile in enumerate(own))
        yield Deal([CloseUp(own), Spread(stock, own, spaces=True)], only_if=AnyOf(changes))

    def deal_refusal(self, table: Table) -> str:
        return "A deal would change nothing: there is no gap to close or fill."

    def deal_summary(self, table: Table) -> str:
        return "close the gaps"


class CloseGaps(Word):
    """Gaps close by themselves. With `once_empty`, they wait until those piles are empty."""

    _said_with = "refill"

    def __init__(self, piles: str, *, once_empty: str = "") -> None:
        super().__init__(piles)
        self.once_empty = once_empty

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        yield Settle(own[0], [CloseUp(own)], Empty(self.select(piles, self.once_empty)))

    def sentence(self, piles: Piles) -> str:
        first, awaited = self.select(piles)[0], self.select(piles, self.once_empty)
        closing = f"the cards close up towards {first}, keeping their order."
        if awaited:
            return f"Once {are_empty(awaited, piles)}, {closing}"
        if not first.refill:
            return f"After each move, {closing}"
        source = called(first.refill, piles)
        return f"After each move, {closing} The places left at the end are filled from {source}."

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
        return [] if self.once_empty else ["refill"]


class PairWithin(Word):
    """The top two cards of this pile may leave as a pair, by its own build."""

    replaces = ("lift", "alone", "takes_groups")

    def __init__(self, pile: str) -> None:
        super().__init__(f"{pile} x")

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, discard = self.select(piles)
        alone = of_rank(rank) if isinstance(rank := discard.kind.start, Rank) else ()
        yield Lifts(own, own.kind.build)
        yield from (Takes(discard, EVERY_CARD, space=True), ActsAsSpace(discard))
        yield Forbid(discard, cards=EVERY_CARD.difference(alone), most=1)
        yield from (Forbid(pile, least=3 if pile is discard else 2) for pile in piles)

    def sentence(self, piles: Piles) -> str:
        own, discard = self.select(piles)
        rank = discard.kind.start
        alone = f" You may discard {one(rank)} on its own." if isinstance(rank, Rank) else ""
        return (
            f"You may move the top card of {own}. If its top two cards make a pair, you may discard"
            f' them by typing "{own} x 2".{alone}'
        )

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"The top {size} cards of {pile} are not a pair."


class DiscardSets(Word):
    """So many cards of one rank, lying together on top of a pile, may be discarded."""

    replaces = ("alone", "takes_groups")

    def __init__(self, size: int) -> None:
        super().__init__("x")
        self.size = size

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (discard,) = self.select(piles)
        yield from (Takes(discard, EVERY_CARD, space=True), ActsAsSpace(discard))
        yield from (Forbid(discard, most=self.size - 1), Forbid(discard, least=self.size + 1))

    def sentence(self, piles: Piles) -> str:
        return (
            f"Cards are discarded only in sets of {self.size} from the top of one pile, as in"
            f' "t1 x {self.size}".'
        )


class SealSets(Word):
    """A pile that holds so many cards of one rank turns face down, and takes no further part."""

    replaces = ("turns_up",)

    def __init__(self, piles: str, size: int) -> None:
        super().__init__(piles)
        self.size = size

    def lower(self, piles: Piles) -> Iterator[Clause]:
        alike = SameRank()
        for pile in self.select(piles):
            is_a_set = InOrder([pile], EVERY_CARD, alike).exactly(self.size)
            yield Settle(pile, [Rearrange([pile], [pile], face_down=range(self.size))], is_a_set)

    def sentence(self, piles: Piles) -> str:
        return f"A pile of {self.size} cards of one rank turns face down, and is finished."


class StartWithPairs(Word):
    """A pair of the ranks `under` and `over` starts the foundation of its suit, in that order.

    The foundations have the `suits` in order. Any other pair is discarded. The place that was named
    second is refilled first.
    """

    _said_with = "pairs"

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["pairs"]

    def __init__(self, piles: str, *, under: Rank, over: Rank, suits: Sequence[Suit]) -> None:
        super().__init__(piles)
        self.under, self.over, self.suits = under, over, suits

    def lower(self, piles: Piles) -> Iterator[Clause]:
        homes = dict(zip(self.suits, self.select(piles, "f"), strict=True))
        for pile in self.select(piles):
            refill = self._refill(pile)
            for suit, home in homes.items():
                own, other = Transfer(pile, home), Transfer(Origin.SOURCE, home)
                yield Receive(pile, [own, other, *refill], Shows(pile, [Card(self.under, suit)]))
                yield Receive(pile, [other, own, *refill], Shows(pile, [Card(self.over, suit)]))
            yield Receive(
                pile, [Transfer(pile, piles["x"]), Transfer(Origin.SOURCE, piles["x"]), *refill]
            )

    def _refill(self, pile: Pile) -> list[Effect]:
        sources = pile.refill[:1]
        return [
            *(
                If(Empty([each]), [Transfer(more, each)])
                for each in sources
                for more in each.refill
            ),
            *(If(Empty([pile]), [Transfer(each, pile)]) for each in sources),
        ]

    def sentence(self, piles: Piles) -> str:
        return (
            f"Move one card of a pair onto the other. {capitalised(one(self.under))} and"
            f" {one(self.over)} then start their suit's foundation, with the {self.over.word} on"
            " top, and any other pair is discarded. The foundations are for"
            f" {listed(suit.word for suit in self.suits)}, in that order."
        )


class FillThenDiscard(Word):
    """Cards are placed from `w` until these places are full. Only then may any be discarded."""

    in_reminder = True

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, (stock, hand, discard) = self.select(piles), self.select(piles, "s w x")
        placing, has_room = ~Empty([hand]), PilesInUse(own).at_most(len(own) - 1)
        yield TurnsUp(stock, Empty([hand]))
        yield Forbid(discard, when=placing)
        for pile in own:
            placed = [Transfer(Origin.SOURCE, pile), If(has_room, [Transfer(stock, hand)])]
            yield Receive(pile, placed, Empty([pile]))
            yield Forbid(pile, space=False, when=placing)

    def sentence(self, piles: Piles) -> str:
        return (
            "Place each card from w in a space. When the grid is full you may discard, until you"
            " place the stock's top card."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"Nothing is discarded until the grid is full. Place {table.top('w')} first."
