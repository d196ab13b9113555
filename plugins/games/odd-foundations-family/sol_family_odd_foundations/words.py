"""The words that only games of the Odd foundations family use."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sol_solitaire import (
    SAME_SUIT,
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
    Amount,
    CardCount,
    Clause,
    Condition,
    Deal,
    Effect,
    Empty,
    Forbid,
    Gather,
    If,
    IfFrom,
    InOrder,
    Links,
    Lock,
    Look,
    Measure,
    Narrows,
    Origin,
    PilesInUse,
    Pin,
    Place,
    Rearrange,
    Receive,
    RedealsLeft,
    Spread,
    Takes,
    Total,
    Transfer,
    UseRedeal,
)
from sol_solitaire.vocabulary import Objective, Opening, Relation, SameRank, SameSuit, Word
from sol_solitaire.wording import not_wanted, one


class DealToBothEnds(Word):
    """Each pile `onto` makes a column with one of the places named `oldest`, and both ends play.

    Until the first deal, the stock replaces any card that is played.
    """

    replaces = ("onto",)

    def __init__(self, *, onto: str, oldest: str) -> None:
        super().__init__("s")
        self.onto, self.oldest = onto, oldest

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), ends = self.select(piles), self.select(piles, self.oldest)
        own = self.select(piles, self.onto)
        shifts = [
            If(Empty([end]), [Transfer(pile, end, Amount.BOTTOM)])
            for end, pile in zip(ends, own, strict=True)
        ]
        yield Deal([*shifts, Spread(stock, own), *shifts], only_if=~Empty([stock]))
        for home in piles.home:
            played = Transfer(Origin.SOURCE, home)
            yield Receive(home, [played, Transfer(stock, Origin.SOURCE)], Empty(ends))
            yield Receive(home, [played, *shifts])

    def sentence(self, piles: Piles) -> str:
        end, pile = self.select(piles, self.oldest)[0], self.select(piles, self.onto)[0]
        return (
            "Until the first deal, the stock replaces each card that is played. A deal adds a card"
            f" to each pile. From then on the bottom card of a pile lies apart, in {end} for {pile}"
            " and so on, so that you can play from both ends. There is no redeal."
        )

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal in this game."

    def deal_summary(self, table: Table) -> str:
        return "deal a row"


class FollowRowAbove(Word):
    """Each pile after the first takes only the ranks that the pile before it already has."""

    in_reminder = True
    said_with = "build"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, alike = self.select(piles), SameRank()
        for above, pile in pairwise(own):
            yield Narrows(pile, Look(above, alike, Place.ANY))

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_wanted(table, drop)} {self.sentence(table.piles)}"


class RunsAndHome(Objective):
    """So many `runs` lie in the piles, king down to ace in suit, and every other card is home."""

    def __init__(self, piles: str, runs: int, words: str) -> None:
        super().__init__(piles)
        self.runs, self.words = runs, words

    def won(self, piles: Piles) -> Condition:
        own, kings, in_suit = self.select(piles), pack(ranks=[Rank.KING]), Build.down(SAME_SUIT)
        in_runs = Total(InOrder([pile], kings, in_suit) for pile in own)
        return PilesInUse(own).exactly(self.runs) & (in_runs + CardCount(piles.home)).exactly(
            len(piles.pack)
        )

    def progress(self, piles: Piles) -> Measure:
        in_suit = Build.down(SAME_SUIT)
        return Total(
            [CardCount(piles.home), *(Links([pile], in_suit) for pile in self.select(piles))]
        )

    def tally(self, table: Table) -> str:
        piles = table.piles
        return f"in order {self.progress(piles).of(table)}/{len(piles.pack) - self.runs}"


class SkipRank(Opening):
    """No card of the `rank` is dealt to these piles. One that turns up goes under the stock."""

    def __init__(self, piles: str, rank: Rank) -> None:
        super().__init__(piles)
        self.rank = rank

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        for pile in self.select(table.piles):
            while (card := table.top(pile)) and card.rank is self.rank:
                *stock, next_card = table["s"]
                table.put(pile, [*table[pile][:-1], next_card.up])
                table.put("s", [card.down, *stock])

    def sentence(self, piles: Piles) -> str:
        return f"No {self.rank.word} is dealt here. One that turns up goes under the stock instead."


class StartWithLowest(Word):
    """The foundations lie in columns of four, and each row keeps to one suit.

    A card starts one only if it fits on no other, and is the lowest of its suit on the `tops`.
    """

    replaces = ("start",)

    def __init__(self, piles: str, *, tops: str) -> None:
        super().__init__(piles)
        self.tops = tops

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, rows, in_suit = self.select(piles), len(Suit), SameSuit()
        not_higher = Relation("", lambda top, c: top.suit is not c.suit or c.rank <= top.rank)
        not_next = Relation("", lambda top, card: not own[0].kind.run_build.fits(top, card))
        looks = {pile: Look(pile, not_higher) for pile in self.select(piles, self.tops)}
        looks |= {pile: Look(pile, not_next) for pile in own}
        in_use = {pile: ~Empty([pile]) for pile in looks}
        for place, home in enumerate(own):
            is_empty = Empty([home])
            suit = Look(own[place - rows], in_suit) if place >= rows else piles.any_card
            yield Takes(home, suit, space=True)
            if place:
                yield Lock(home, Empty([own[place - 1]]), lifting=False)
            for pile in (pile for pile in looks if pile not in own[place:]):
                yield Narrows(home, looks[pile], is_empty & in_use[pile])

    def sentence(self, piles: Piles) -> str:
        return (
            "Only the first empty foundation may be started. It takes a card that fits on no other"
            " foundation, if no lower card of that suit is on top of a pile. After the first"
            " column, each row keeps to its suit."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot start {drop.target}. {self.sentence(table.piles)}"


class BogeysTurn(Word):
    """A deal turns the Bogey's card to r. Until you play it, you have no other move.

    Your hand is then filled from the stock. When that runs out, the waste is shuffled to make
    another.
    """

    replaces = ("onto",)
    shuffles = True

    def __init__(self, *, hand: str) -> None:
        super().__init__("s")
        self.hand = hand

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock, waste, bogey), hand = self.select(piles, "s w r"), self.select(piles, self.hand)
        shuffle = Rearrange([waste], [stock], shuffle=True, face_down=range(len(piles.pack)))
        restock, is_waiting = If(Empty([stock]) & ~Empty([waste]), [shuffle]), ~Empty([bogey])
        yield Deal([restock, Transfer(stock, bogey)], only_if=~is_waiting & ~Empty([stock, waste]))
        yield from (Pin(place, is_waiting) for place in hand)
        draws = IfFrom([bogey], [If(Empty([p]), [restock, Transfer(stock, p)]) for p in hand])
        yield from (Receive(home, [Transfer(Origin.SOURCE, home), draws]) for home in piles.home)

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return self.deal_refusal(table)

    def deal_refusal(self, table: Table) -> str:
        if card := table.top("r"):
            return f"First play the Bogey's card, {card}."
        return "The stock and the waste are both empty."

    def deal_summary(self, table: Table) -> str:
        return "turn the Bogey's card"


class HomeWithFewGaps(Objective):
    """Every card is home, on foundations that may skip ranks. A skip is no progress.

    A card that starts a foundation or goes on one counts 1 if it skips no rank, 0 if it skips
    one, and -1 if it skips more. A card that waits in the piles named counts -1 too.
    """

    words = "every card is on a foundation"

    def won(self, piles: Piles) -> Condition:
        return Empty(piles.in_play)

    def progress(self, piles: Piles) -> Measure:
        close = [each for most in (1, 2) for each in self._within(piles, most)]
        return Total(close, [CardCount([*piles.home, *self.select(piles)])])

    def tally(self, table: Table) -> str:
        return f"home {len(table.cards_in(table.piles.home))}/{len(table.piles.pack)}"

    def _within(self, piles: Piles, most: int) -> Iterator[Measure]:
        near = Relation("", lambda below, card: 0 < below.rank - card.rank <= most)
        for home in piles.home:
            yield Links([home], near)
            yield InOrder([home], pack(ranks=list(Rank)[-most:]), near, 1)


class _RestoreRedeals(Effect):
    """Put the count of redeals back to a number."""

    def __init__(self, number: int) -> None:
        self.number = number

    def apply(self, table: Table, drop: Drop | None) -> None:
        table.redeals = self.number


class CallTheRanks(Word):
    """The card in hand moves along the places, one for each rank. It is a hit on its own rank."""

    replaces = ("onto",)

    def __init__(self, *, redeals: int) -> None:
        super().__init__("s")
        self.redeals = redeals

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock, waste, home), places = self.select(piles, "s w f1"), self.select(piles, "t")
        restock = If(Empty([stock]) & ~Empty([waste]), [UseRedeal(), Gather([waste], stock)])
        can_turn, turns = ~Empty([stock]) | RedealsLeft().at_least(1), []
        for rank, (place, following) in zip(Rank, pairwise([*places, places[0]]), strict=True):
            turn = [restock, Transfer(stock, following)]
            yield Deal([Transfer(place, waste), *turn], ~Empty([place]), can_turn)
            yield Forbid(home, [place], cards=set(pack()).difference(pack(ranks=[rank])))
            turns.append(IfFrom([place], turn))
        yield Receive(home, [Transfer(Origin.SOURCE, home), _RestoreRedeals(self.redeals), *turns])

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["redeal"]

    def sentence(self, piles: Piles) -> str:
        return (
            "You call the ranks in turn as the cards come: t1 is the call of ace, t2 of 2 and so on"
            " to t13, and round again. A card that matches its call is a hit, and may go home. A"
            " deal puts the card on the waste. Either way, the next card is turned to the next"
            " place. When the stock runs out, the waste is turned over, which uses a redeal. You"
            f" start with one, and each hit puts them back to {self.redeals}."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} is a miss: the call is {one(Rank(drop.source.number))}."

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal left."

    def deal_summary(self, table: Table) -> str:
        return "pass the card"
