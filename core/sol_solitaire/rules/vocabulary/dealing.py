"""Words for what `deal` does, and when it may be played."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.primitives.clauses import Clause, Deal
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
from sol_solitaire.rules.primitives.effects import (
    Effect,
    Gather,
    If,
    Rearrange,
    Spread,
    Transfer,
    UseRedeal,
)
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


def _stock_of(piles: Piles) -> Stock:
    stock = piles["s"].kind
    assert isinstance(stock, Stock)
    return stock


def _gathered(piles: Piles) -> tuple[Pile, ...]:
    """The piles that the stock's redeal picks up, in the order in which it does so."""
    stock = _stock_of(piles)
    return piles.select(stock.gather)[::-1] or piles.select(stock.onto)


def _redeal(piles: Piles, dealing: Sequence[Effect]) -> Deal:
    """The stock's redeal. Where it deals rows, it goes on to make a deal."""
    stock, gathered = _stock_of(piles), _gathered(piles)
    then = dealing if len(piles.select(stock.onto)) > 1 else ()
    only_if = NEVER if stock.redeals == 0 else ~Empty(gathered) & _REDEAL_LEFT
    return Deal([UseRedeal(), Gather(gathered, piles["s"]), *then], only_if=only_if)


def redeal_sentence(piles: Piles) -> str:
    """How the stock's own redeal is made."""
    gathered, targets = _gathered(piles)[::-1], piles.select(_stock_of(piles).onto)
    if len(gathered) == 1:
        waste = called(gathered, piles)
        return f"When the stock is empty, a redeal turns {waste} over to make a new stock."
    return (
        f"When the stock is empty, a redeal makes a new stock of {pile_ranges(gathered)}"
        f"{', and deals again' if len(targets) > 1 else ''}. Nothing is shuffled: the piles come"
        " out in that order, each from its bottom card."
    )


def _why_no_redeal(table: Table) -> str:
    if _stock_of(table.piles).redeals == 0:
        return "The stock is empty, and there is no redeal in this game."
    if table.redeals == 0:
        return "The stock is empty, and there is no redeal left."
    return "The stock is empty, and there is nothing to turn over."


def deal_of_stock(piles: Piles) -> Effect:
    """What the stock's keywords say that a deal does."""
    stock = _stock_of(piles)
    targets = piles.select(stock.onto)
    lots = [pile for pile in targets for _ in range(stock.turn if stock.in_lots else 1)]
    return Spread(piles["s"], lots, turns=len(targets) * stock.turn)


class Dealing(Keyword):
    """The keywords of `Stock`: turning cards, rows, and the usual redeal."""

    def __init__(self, kind: PileKind, own: list[Pile]) -> None:
        super().__init__(kind, own)
        assert isinstance(kind, Stock)
        self.stock = kind

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        row, has_room = deal_of_stock(piles), self._has_room(piles.select(self.stock.onto))
        yield Deal([row], when=~Empty([pile]), only_if=has_room)
        yield _redeal(piles, [row])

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
            how = "a pile" if stock.in_lots else "a row"
            order = f", {how} at a time" if stock.turn > 1 else ""
            return f"A deal puts {cards} on each of {pile_ranges(targets)}{order}{unless}."
        if bars == ["full"] and targets[0].kind.capacity == 1:
            return f"A deal turns {cards} onto {where}, if that is empty."
        unless = f", unless that is {listed(bars, 'or')}" if bars else ""
        return f"A deal turns {cards} onto {where}{unless}."

    def deal_refusal(self, table: Table) -> str:
        stock, targets = self.stock, table.select(self.stock.onto)
        if not targets and not stock.gather:
            return "The stock is never dealt by hand in this game."
        if not table["s"]:
            return _why_no_redeal(table)
        if not targets:
            return "You cannot redeal until the stock is empty."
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
        if stock.turn > 1:
            return f"deal {stock.turn} cards each"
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


class Dealer(Word):
    """A deal other than the usual turn or row. The stock's keywords still say how it is redealt."""

    replaces = ("onto",)

    def __init__(self) -> None:
        super().__init__("s")

    @abstractmethod
    def effects(self, piles: Piles) -> list[Effect]:
        """What a deal does while the stock has a card."""

    def targets(self, piles: Piles) -> tuple[Pile, ...]:
        """The piles that the stock deals `onto`."""
        return piles.select(_stock_of(piles).onto)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        effects = self.effects(piles)
        yield Deal(effects, ~Empty([piles["s"]]))
        yield _redeal(piles, effects)

    def deal_refusal(self, table: Table) -> str:
        return _why_no_redeal(table)

    def deal_summary(self, table: Table) -> str:
        return "deal a row" if table["s"] or not table.redeals else "redeal"


class TurnFewerEachPass(Dealer):
    """A deal turns the stock's `turn` cards in the first pass, and one fewer in each later one."""

    def effects(self, piles: Piles) -> list[Effect]:
        stock, targets = piles["s"], self.targets(piles)
        return [
            If(RedealsLeft().exactly(left), [Spread(stock, targets, turns=cards)])
            for left, cards in self._turns(piles).items()
        ]

    def _turns(self, piles: Piles) -> dict[int, int]:
        """For each number of redeals left, the cards that are turned."""
        stock = _stock_of(piles)
        if stock.redeals is None:
            raise RulesError("TurnFewerEachPass() needs a stock whose redeals are counted.")
        return {stock.redeals - n: max(stock.turn - n, 1) for n in range(stock.redeals + 1)}

    def sentence(self, piles: Piles) -> str:
        first, *later = self._turns(piles).values()
        where = called(self.targets(piles), piles)
        return (
            f"A deal turns {so_many_cards(first)} onto {where} in the first pass, and"
            f" {listed(later, 'and then')} in the later ones."
        )

    def deal_summary(self, table: Table) -> str:
        cards = self._turns(table.piles).get(table.redeals or 0, 1)
        if not table["s"]:
            return "turn the waste over"
        return f"turn {cards} cards" if cards > 1 else "turn a card"


class DropAndDeal(Dealer):
    """A deal first drops each pile that is dealt onto on the pile `below` it, and then is a row."""

    def __init__(self, *, below: str) -> None:
        super().__init__()
        self.below = below

    def effects(self, piles: Piles) -> list[Effect]:
        pairs = zip(self.targets(piles), self.select(piles, self.below), strict=True)
        return [*(Transfer(upper, lower) for upper, lower in pairs), deal_of_stock(piles)]

    def sentence(self, piles: Piles) -> str:
        upper, lower = self.targets(piles), self.select(piles, self.below)
        return (
            f"A deal first drops any card in {upper[0]} on {lower[0]}, any in {upper[1]} on"
            f" {lower[1]} and so on. It then puts one card on each of {pile_ranges(upper)}."
        )


class DealLastCards(Word):
    """The last cards of the stock go one each to the piles named `onto`."""

    said_with = "onto"

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), targets = self.select(piles), self.select(piles, self.onto)
        yield Deal([Spread(stock, targets)], when=Between(CardCount([stock]), 1, len(targets)))

    def sentence(self, piles: Piles) -> str:
        targets = self.select(piles, self.onto)
        cards = f"{len(targets)} cards" if len(targets) > 1 else "card"
        return f"The last deal puts the remaining {cards} on {pile_ranges(targets)} instead."

    def deal_summary(self, table: Table) -> str:
        return "deal the last cards"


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
    """A redeal shuffles the cards of the piles, and lays them out again in lots of `size`.

    With `face_down`, only the top card of each lot shows.
    """

    shuffles = True

    def __init__(
        self, piles: str, *, size: int, times: int | None, face_down: bool = False
    ) -> None:
        super().__init__(piles, times=times)
        self.size, self.face_down = size, face_down

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        lots = [pile for pile in own for _ in range(self.size)]
        backs = range(len(piles.pack) if self.face_down else 0)
        return [Rearrange(own, lots, shuffle=True, face_down=backs)]

    def sentence(self, piles: Piles) -> str:
        own, faces = self.select(piles), ", with only the top one face up" * self.face_down
        return (
            f"A redeal shuffles the cards in {called(own, piles, 'and')} and lays them out again"
            f" from {own[0]}, {so_many_cards(self.size)} to a pile{faces}. You need not wait until"
            " you are stuck."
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
