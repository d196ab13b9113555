"""Words for what `deal` does, and when it may be played."""

from abc import abstractmethod
from collections.abc import Iterator

from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.primitives.clauses import Clause, Deal
from sol_solitaire.rules.primitives.conditions import (
    ALWAYS,
    NEVER,
    AllOf,
    CardCount,
    Condition,
    Empty,
    PilesInUse,
    RedealsLeft,
)
from sol_solitaire.rules.primitives.effects import Effect, Gather, Rearrange, Spread, UseRedeal
from sol_solitaire.rules.table import Pile, PileKind, Piles, Table, pile_ranges
from sol_solitaire.rules.terms import Layout
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import called, so_many_cards

_REDEAL_LEFT = RedealsLeft().at_least(1)


def how_often(number: int | None) -> str:
    """How often one may redeal: `once`, `3 times`, `without limit`."""
    return {None: "without limit", 1: "once", 2: "twice"}.get(number, f"{number} times")


class Dealing(Keyword):
    """`Stock(onto=, turn=, redeals=, into_spaces=)`: turning cards, rows, and the usual redeal."""

    def __init__(self, kind: PileKind, own: list[Pile]) -> None:
        super().__init__(kind, own)
        assert isinstance(kind, Stock)
        self.stock = kind

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        stock, targets = self.stock, piles.select(self.stock.onto)
        row = Spread(pile, targets, turns=len(targets) * stock.turn)
        yield Deal([row], when=~Empty([pile]), only_if=self._has_room(targets))
        again = [UseRedeal(), Gather(targets, pile), *([row] if len(targets) > 1 else [])]
        yield Deal(again, only_if=NEVER if stock.redeals == 0 else ~Empty(targets) & _REDEAL_LEFT)

    def sentence(self, piles: Piles) -> str:
        stock, targets = self.stock, piles.select(self.stock.onto)
        if not targets:
            return ""
        where, cards = called(targets, piles, "and"), so_many_cards(stock.turn)
        bars = [] if stock.into_spaces else ["empty"]
        if any(pile.kind.capacity for pile in targets):
            bars.append("full")
        if len(targets) > 1:
            unless = f", unless one of them is {listed(bars, 'or')}" if bars else ""
            return f"A deal puts {cards} on each of {pile_ranges(targets)}{unless}."
        if bars == ["full"] and targets[0].kind.capacity == 1:
            return f"A deal turns {cards} onto {where}, if that is empty."
        unless = f", unless that is {listed(bars, 'or')}" if bars else ""
        return f"A deal turns {cards} onto {where}{unless}."

    def redeal_sentence(self, piles: Piles) -> str:
        """How the usual redeal is made."""
        targets = piles.select(self.stock.onto)
        if len(targets) == 1:
            how = f"turns {called(targets, piles)} over to make a new stock"
        else:
            how = "gathers those piles and deals again"
        return f"When the stock is empty, a redeal {how}."

    def deal_refusal(self, table: Table) -> str:
        stock, targets = self.stock, table.select(self.stock.onto)
        if not targets:
            return "The stock is never dealt by hand in this game."
        if not table["s"]:
            if stock.redeals == 0:
                return "The stock is empty, and there is no redeal in this game."
            if table.redeals == 0:
                return "The stock is empty, and there is no redeal left."
            return "The stock is empty, and there is nothing to turn over."
        pile = next(pile for pile in targets if not self._has_room((pile,)).holds(table))
        if not table[pile]:
            return f"You cannot deal while a pile is empty. Put a card in {pile} first."
        return f"You cannot deal while {pile} is full. Play {table.top(pile)} first."

    def deal_summary(self, table: Table) -> str:
        stock, targets = self.stock, table.select(self.stock.onto)
        if not targets:
            return "redeal"
        if not table["s"] and stock.redeals != 0:
            plain = len(targets) == 1 and table._shuffle_key is None
            return "turn the waste over" if plain else "redeal"
        if len(targets) == 1:
            return "turn a card" if stock.turn == 1 else f"turn {stock.turn} cards"
        return "deal a card" if targets[0].kind.layout is Layout.LINE else "deal a row"

    def _has_room(self, targets: tuple[Pile, ...]) -> Condition:
        if not targets:
            return NEVER
        needs = [
            ~CardCount([pile]).exactly(pile.kind.capacity)
            for pile in targets
            if pile.kind.capacity is not None
        ]
        if not self.stock.into_spaces:
            needs.append(PilesInUse(targets).exactly(len(set(targets))))
        return AllOf(needs) if needs else ALWAYS


class DealToSpace(Word):
    """The stock deals one card at a time, to the first space among the piles named `onto`."""

    replaces = ("onto",)

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), targets = self.select(piles), self.select(piles, self.onto)
        can = ~Empty([stock]) & PilesInUse(targets).at_most(len(targets) - 1)
        yield Deal([Spread(stock, targets, turns=1, spaces=True)], only_if=can)

    def sentence(self, piles: Piles) -> str:
        if self.select(piles, self.onto)[0].kind.layout is Layout.LINE:
            return "A deal puts one card at the end of the line."
        return "A deal puts one card in the first space."

    def deal_refusal(self, table: Table) -> str:
        if table["s"]:
            return "You cannot deal while no place is empty."
        return "The stock is empty, and there is no redeal in this game."

    def deal_summary(self, table: Table) -> str:
        return "deal a card"


class Redeal(Word):
    """A `deal` that lays the table out again, so many `times`, or with None without limit."""

    def __init__(self, piles: str, *, times: int | None) -> None:
        super().__init__(piles)
        self.times = times

    @abstractmethod
    def effects(self, piles: Piles) -> list[Effect]:
        """What it does, once the redeal has been counted."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        yield Deal([UseRedeal(), *self.effects(piles)], only_if=_REDEAL_LEFT)

    def deal_refusal(self, table: Table) -> str:
        return "There is no redeal left."

    def deal_summary(self, table: Table) -> str:
        return "redeal"


class Reshuffle(Redeal):
    """A redeal shuffles the cards of the piles, and lays them out again in lots of `size`."""

    shuffles = True

    def __init__(self, piles: str, *, size: int, times: int | None) -> None:
        super().__init__(piles, times=times)
        self.size = size

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        return [Rearrange(own, [pile for pile in own for _ in range(self.size)], shuffle=True)]

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)
        return (
            f"A redeal shuffles the cards in {called(own, piles, 'and')} and lays them out again"
            f" from {own[0]}, {so_many_cards(self.size)} to a pile. You need not wait until you are"
            " stuck."
        )


class GatherAndDeal(Word):
    """A deal puts a card on each pile. With the stock empty, it first gathers them in order.

    With `shuffle`, the cards are shuffled. The stock's `redeals` say how often it may be done.
    """

    replaces = ("onto",)

    def __init__(self, *, onto: str, shuffle: bool = False) -> None:
        super().__init__("s")
        self.onto, self.shuffles = onto, shuffle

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
