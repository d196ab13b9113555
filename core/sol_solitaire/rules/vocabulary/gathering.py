"""Words for deals that pick the table up, or that treat the piles unequally."""

from collections.abc import Iterator, Sequence

from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.rules.primitives.clauses import Clause, Deal, Receive, Settle
from sol_solitaire.rules.primitives.conditions import CardCount, Empty, RedealsLeft
from sol_solitaire.rules.primitives.effects import (
    Amount,
    Effect,
    Gather,
    If,
    Origin,
    Rearrange,
    Spread,
    Transfer,
    UseRedeal,
)
from sol_solitaire.rules.table import Pile, Piles, Table, pile_ranges
from sol_solitaire.rules.vocabulary.dealing import Redeal
from sol_solitaire.rules.vocabulary.word import Word


class _OwnDeal(Word):
    replaces = ("onto",)

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal in this game."

    def deal_summary(self, table: Table) -> str:
        return "deal a row"


class DealPastSpaces(_OwnDeal):
    """A deal puts one card on each pile that is not empty, or on the first if all are empty."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        yield Deal([Transfer(stock, own[0])], Empty(own), ~Empty([stock]))
        yield Deal([Spread(stock, own, spaces=False)], only_if=~Empty([stock]))


class GatherAndDeal(_OwnDeal):
    """A deal puts a card on each pile. With the stock empty, it first gathers them in order.

    With `shuffle`, the cards are shuffled. The stock's `redeals` say how often it may be done.
    """

    def __init__(self, *, onto: str, shuffle: bool = False) -> None:
        super().__init__(onto=onto)
        self.shuffles = shuffle

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        row, backs = Spread(stock, own), range(len(piles.pack))
        mixed = Rearrange(own, [stock], shuffle=True, face_down=backs)
        yield Deal([row], ~Empty([stock]))
        again = [UseRedeal(), mixed if self.shuffles else Gather(own[::-1], stock), row]
        yield Deal(again, only_if=~Empty(own) & RedealsLeft().at_least(1))

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles, self.onto)
        deal = f"A deal puts one card on each of {pile_ranges(own)}."
        if getattr(piles["s"].kind, "redeals", 0) == 0:
            return deal
        how = f"picks those piles up and deals them again, from the bottom card of {own[0]} on"
        if self.shuffles:
            how = "shuffles those piles together and deals again"
        return f"{deal} When the stock is empty, a redeal {how}."

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal left."

    def deal_summary(self, table: Table) -> str:
        return "deal a row" if table["s"] else "redeal"


class CycleUnderStock(_OwnDeal):
    """A deal turns a card to `w` if that is empty. Otherwise the piles go under the stock."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock, hand), own = self.select(piles, "s w"), self.select(piles, self.onto)
        turn = Transfer(stock, hand)
        yield Deal([turn], Empty([hand]) & ~Empty([stock]))
        under = Rearrange(own, [stock], under=True, face_down=range(len(piles.pack)))
        yield Deal([under, Transfer(hand, own[0]), Spread(stock, own, spaces=True), turn])

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles, self.onto)
        return (
            "If the waste is empty and the stock is not, a deal turns one card onto the waste."
            f" Any other deal puts {pile_ranges(own)} under the stock in order, moves the waste's"
            f" card to {own[0]}, and then deals a card to each space and one to the waste. You may"
            " deal as often as you like."
        )

    def deal_summary(self, table: Table) -> str:
        return "turn a card" if table["s"] and not table["w"] else "deal the piles again"


class DealToBothEnds(_OwnDeal):
    """Each pile `onto` makes a column with one of the places named `oldest`, and both ends play.

    Until the first deal, the stock replaces any card that is played.
    """

    def __init__(self, *, onto: str, oldest: str) -> None:
        super().__init__(onto=onto)
        self.oldest = oldest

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
            " and so on, so that you can play from both ends."
        )


class TurnLastCards(Word):
    """When the stock has one card left for each of the piles named `onto`, they go there."""

    _said_with = "onto"

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        yield Settle(stock, [Spread(stock, own)], CardCount([stock]).exactly(len(own)))

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles, self.onto)
        return f"Its last {counted(len(own), 'card')} go to {listed(own)} by themselves."


class RefillFromBottom(Word):
    """A space fills itself with the bottom card of another pile."""

    _said_with = "refill"

    def __init__(self, piles: str, source: str) -> None:
        super().__init__(piles)
        self.source = source

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (source,) = self.select(piles, self.source)
        for pile in self.select(piles):
            yield Settle(pile, [Transfer(source, pile, Amount.BOTTOM)], Empty([pile]))

    def sentence(self, piles: Piles) -> str:
        return f"A space is filled at once with the bottom card of {self.source}."


class RedealInLots(Redeal):
    """A redeal picks the piles up in order and, without shuffling, cuts them into lots of `size`.

    It reads each pile from its top, or without `top_first` from its bottom. If there are more cards
    than the piles have room for, the first piles get one more each.
    """

    def __init__(self, piles: str, *, size: int, times: int | None, top_first: bool = True) -> None:
        super().__init__(piles, times=times)
        self.size, self.top_first = size, top_first

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        room, held = len(own) * self.size, CardCount(own)
        usual = Rearrange(own, self._lots(own, 0), top_first=self.top_first, under=self.top_first)
        extras = range(1, min(len(piles.pack) - room, self.size) + 1)
        crowded = (If(held.exactly(room + n), self._crowded(own, usual, n)) for n in extras)
        return [If(held.at_most(room), [usual]), *crowded]

    def _lots(self, own: Sequence[Pile], extra: int) -> list[Pile]:
        return [pile for place, pile in enumerate(own) for _ in range(self.size + (place < extra))]

    def _crowded(self, own: Sequence[Pile], usual: Effect, extra: int) -> list[Effect]:
        spread = Rearrange(own, self._lots(own, extra))
        if not self.top_first:
            return [spread]
        # The last lot has no pile, and wraps round under the first. This moves it back to the end.
        in_order = Rearrange(own, [own[1]] * extra + [own[0]] * len(own) * self.size)
        return [usual, in_order, spread]

    def sentence(self, piles: Piles) -> str:
        end = "top" if self.top_first else "bottom"
        return (
            f"A redeal picks the piles up in order, reading each from its {end} card. It lays the"
            f" cards out again in that order, {self.size} to a pile, filling each pile from the"
            f" {end}. Nothing is shuffled."
        )


class RedealInSweeps(Redeal):
    """A redeal picks the piles up in order, each from its top, and deals them in `sweeps`.

    A sweep lists piles by number, and only its first card is face up. Any cards that are left go
    face up round the piles numbered in `rest`.
    """

    def __init__(
        self, piles: str, sweeps: Sequence[Sequence[int]], rest: Sequence[int], *, times: int | None
    ) -> None:
        super().__init__(piles, times=times)
        self.sweeps, self.rest = sweeps, rest

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        swept = [(number, place > 0) for each in self.sweeps for place, number in enumerate(each)]
        numbers = [number for number, _ in swept] + [*self.rest] * len(piles.pack)
        targets = [own[number - 1] for number in numbers[: len(piles.pack)]]
        backs = [turn for turn, (_, is_back) in enumerate(swept) if is_back]
        return [Rearrange(own, targets, top_first=True, face_down=backs)]

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)

        def ends(numbers: Sequence[int]) -> str:
            first, last = own[numbers[0] - 1], own[numbers[-1] - 1]
            return f"{first} to {last}" if len(numbers) > 1 else f"{first} alone"

        return (
            "A redeal picks the piles up in order, each from its top card, and does not shuffle. It"
            f" deals the cards in sweeps, over {listed(map(ends, self.sweeps))}. Only the first"
            " card of each sweep is face up. Any cards left are dealt face up round"
            f" {ends(self.rest)}."
        )
