"""Words for what `deal` does, and when it may be played."""

from abc import abstractmethod
from collections.abc import Iterator

from sol_solitaire.model.phrases import listed, one
from sol_solitaire.rules.primitives.clauses import Clause, Deal, ForbidDeal
from sol_solitaire.rules.primitives.conditions import (
    ALWAYS,
    NEVER,
    AllOf,
    Between,
    CardCount,
    Condition,
    Empty,
    PilesInUse,
    RedealsLeft,
)
from sol_solitaire.rules.primitives.effects import Effect, Gather, Rearrange, Spread, UseRedeal
from sol_solitaire.rules.table import Pile, PileKind, Piles, Table, pile_ranges
from sol_solitaire.rules.terms import Layout
from sol_solitaire.rules.vocabulary.building import FollowLeft
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.openings import SpreadAll
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import called, so_many_cards

_REDEAL_LEFT = RedealsLeft().at_least(1)
_FILL_FIRST = "You cannot deal while a pile is empty. Put a card in {} first."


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
            return _FILL_FIRST.format(pile)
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


class DealLastCards(Word):
    """The last cards of the stock go one each to the piles named `onto`."""

    _said_with = "onto"

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), targets = self.select(piles), self.select(piles, self.onto)
        yield Deal([Spread(stock, targets)], when=Between(CardCount([stock]), 1, len(targets)))

    def sentence(self, piles: Piles) -> str:
        targets = self.select(piles, self.onto)
        cards = f"{len(targets)} cards" if len(targets) > 1 else "card"
        return f"The last deal puts the remaining {cards} on {listed(targets)} instead."

    def deal_summary(self, table: Table) -> str:
        return "deal the last cards"


class FillBeforeDealing(Word):
    """No deal is made while one of the piles named `spaces` is empty and another has two cards."""

    _said_with = "onto"

    def __init__(self, *, spaces: str) -> None:
        super().__init__("s")
        self.spaces = spaces

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles, self.spaces)
        yield ForbidDeal(PilesInUse(own).at_most(len(own) - 1) & CardCount(own).at_least(len(own)))

    def sentence(self, piles: Piles) -> str:
        return "You must fill every space before a deal, if there are enough cards to do so."

    def deal_refusal(self, table: Table) -> str:
        return _FILL_FIRST.format(table.spaces(self.spaces)[0])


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


class ReshuffleRows(Redeal):
    """A redeal keeps what is in order at the start of each row of `gaps`, and shuffles the rest."""

    shuffles = True

    def __init__(self, gaps: FollowLeft, *, times: int | None) -> None:
        super().__init__(gaps.piles, times=times)
        self.gaps = gaps

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        return [Rearrange(own, own, shuffle=True, keeps=self.gaps.rows(piles))]

    def sentence(self, piles: Piles) -> str:
        return (
            f"A redeal keeps any run that goes {self.gaps.build.words} from {one(self.gaps.first)}"
            " at the start of a row, and leaves a gap after it. The other cards are shuffled and"
            " laid out again."
        )


class SpreadAgain(Redeal):
    """A redeal picks the piles up in order, and deals them as the opening `spread` did."""

    def __init__(self, spread: SpreadAll, *, times: int | None) -> None:
        super().__init__(spread.piles, times=times)
        self.spread = spread

    def effects(self, piles: Piles) -> list[Effect]:
        (stock,) = self.select(piles, "s")
        return [Gather(self.select(piles)[::-1], stock), self.spread._spread(piles)]

    def sentence(self, piles: Piles) -> str:
        return "A redeal picks the piles up in order, and deals them again as at the start."
