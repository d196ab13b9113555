"""The words that only games of the Pairing family use."""

from collections.abc import Iterator, Sequence

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Card,
    Drop,
    Pile,
    PileKind,
    Piles,
    Rank,
    Suit,
    Table,
    pack,
)
from sol_solitaire.primitives import (
    ActsAsSpace,
    Amount,
    AnyOf,
    Clause,
    CloseUp,
    Deal,
    Effect,
    Empty,
    Forbid,
    If,
    IfFrom,
    Lifts,
    Look,
    Narrows,
    Origin,
    PilesInUse,
    Receive,
    Settle,
    Shows,
    Spread,
    Takes,
    Transfer,
    TurnsUp,
)
from sol_solitaire.vocabulary import Opening, Relation, SameSuit, Word
from sol_solitaire.wording import are_empty, called, capitalised, listed, not_for_the_space, one


class _InReach(Word):
    in_reminder = True
    said_with = "pairs"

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

    said_with = "pairs"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, discard = self.select(piles, "s x")
        for pile in self.select(piles):
            leaving = [Transfer(pile, discard), Transfer(Origin.SOURCE, discard)]
            yield Receive(pile, [*leaving, Transfer(stock, Origin.SOURCE), Transfer(stock, pile)])


class RefillSourceFirst(Word):
    """If a pair empties two of these piles, the one that you moved from is refilled first."""

    said_with = "refill"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, (stock, discard) = self.select(piles), self.select(piles, "s x")
        refills = [IfFrom([pile], [If(Empty([pile]), [Transfer(stock, pile)])]) for pile in own]
        for pile in own:
            leaving = [Transfer(pile, discard), Transfer(Origin.SOURCE, discard)]
            yield Receive(pile, [*leaving, *refills])


class CloseUpAndDeal(Word):
    """A deal closes the gaps, keeping the cards in order, and fills the places left at the end.

    With `by_column`, each column of the grid closes up by itself.
    """

    replaces = ("onto",)

    def __init__(self, *, onto: str, by_column: bool = False) -> None:
        super().__init__("s")
        self.onto, self.by_column = onto, by_column

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        apart = own[0].kind.columns if self.by_column else 1
        lines = [own[start::apart] for start in range(apart)]
        changes = (Empty([pile]) & ~Empty([*own[n::apart], stock]) for n, pile in enumerate(own))
        yield Deal([*map(CloseUp, lines), Spread(stock, own, spaces=True)], only_if=AnyOf(changes))

    def sentence(self, piles: Piles) -> str:
        how = "by sliding each column up" if self.by_column else "keeping the cards in order"
        return f"A deal closes the gaps, {how}, and fills the places left. There is no redeal."

    def deal_refusal(self, table: Table) -> str:
        return "A deal would change nothing: there is no gap to close or fill."

    def deal_summary(self, table: Table) -> str:
        return "close the gaps"


class CloseGaps(Word):
    """Gaps close by themselves. With `once_empty`, they wait until those piles are empty."""

    said_with = "refill"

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

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return [] if self.once_empty else ["refill"]


class PairWithin(Word):
    """The top two cards of this pile may leave as a pair, by its own build."""

    replaces = ("lift", "alone", "takes_groups")

    def __init__(self, pile: str) -> None:
        super().__init__(f"{pile} x")

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, discard = self.select(piles)
        alone = pack(ranks=[rank]) if isinstance(rank := discard.kind.start, Rank) else ()
        yield Lifts(own, own.kind.build)
        yield from (Takes(discard, pack(), space=True), ActsAsSpace(discard))
        yield Forbid(discard, cards=set(pack()).difference(alone), most=1)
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


class RefillFromBottom(Word):
    """A space fills itself with the bottom card of another pile."""

    said_with = "refill"

    def __init__(self, piles: str, source: str) -> None:
        super().__init__(piles)
        self.source = source

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (source,) = self.select(piles, self.source)
        for pile in self.select(piles):
            yield Settle(pile, [Transfer(source, pile, Amount.BOTTOM)], Empty([pile]))

    def sentence(self, piles: Piles) -> str:
        return f"A space is filled at once with the bottom card of {self.source}."


class StartWithPairs(Word):
    """A pair of the ranks `under` and `over` starts the foundation of its suit, in that order.

    The foundations have the `suits` in order. Any other pair is discarded. The place that was named
    second is refilled first.
    """

    said_with = "pairs"

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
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


class SplitTriples(Opening):
    """Of just three cards of the `rank` in a pile, the middle one swaps with a `reserve` card."""

    def __init__(self, piles: str, rank: Rank, *, reserve: str) -> None:
        super().__init__(piles)
        self.rank, self.reserve = rank, reserve

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        for pile in self.select(table.piles):
            own, spare = list(table[pile]), list(table[self.reserve])
            places = [place for place, card in enumerate(own) if card.rank is self.rank]
            if len(places) == 3:
                other = 0 if spare[-1].rank is self.rank else -1
                own[places[1]], spare[other] = spare[other], own[places[1]]
                table.put(pile, own)
                table.put(self.reserve, spare)

    def sentence(self, piles: Piles) -> str:
        return (
            f"If a pile is dealt exactly three {self.rank.word}s, the middle one changes places"
            f" with a card from {called(self.select(piles, self.reserve), piles)}."
        )


class SuitPairs(SameSuit):
    """Two cards of one suit both go to the discard pile."""

    words = "in pairs of the same suit"
    removes_pairs = True


class NoRankTwice(Opening):
    """No pile is dealt two cards of one rank."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        # The last pile may find only its own ranks left, and the pack is then cut.
        cuts = (self._deal(table, cards[cut:] + cards[:cut]) for cut in range(len(cards)))
        super().lay_out(table, next(filter(None, cuts)))

    def _deal(self, table: Table, cards: list[Card]) -> list[Card] | None:
        """The cards in dealing order, once each that would repeat a rank has been put back."""
        own, dealt = self.select(table.piles), list[Card]()
        depth = own[0].kind.cards
        assert isinstance(depth, int)
        for turn in range(depth * len(own)):
            held = {card.rank for card in dealt[turn % len(own) :: len(own)]}
            place = next((n for n, card in enumerate(cards) if card.rank not in held), None)
            if place is None:
                return None
            dealt.append(cards[place])
            cards = cards[place + 1 :] + cards[:place]
        return dealt + cards


class CollectRun(Word):
    """The cells collect consecutive ranks in any suits, and are emptied as soon as they are full.

    The first card may be any. Each later one must be next in rank to one that is there, with king
    and ace as neighbours.
    """

    replaces = ("start",)
    in_reminder = True

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, beside = self.select(piles), Build.up_or_down(ANY_SUIT, wrap=True)
        differs = Relation("", lambda held, card: held.rank is not card.rank)
        for cell in own:
            yield Takes(cell, piles.any_card, space=True, when=Empty(own))
            for other in (each for each in own if each is not cell):
                yield Takes(cell, Look(other, beside), space=True)
                yield Narrows(cell, Look(other, differs), ~Empty([other]))
        leaving = [Transfer(cell, piles["x"]) for cell in own]
        yield Settle(own[0], leaving, PilesInUse(own).exactly(len(own)))

    def refusal(self, table: Table, drop: Drop) -> str:
        return not_for_the_space(table, drop)
