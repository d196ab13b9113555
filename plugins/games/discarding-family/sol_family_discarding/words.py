"""The words that only games of the Discarding family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Piles,
    Table,
    pack,
)
from sol_solitaire.primitives import (
    ActsAsSpace,
    Clause,
    Condition,
    Deal,
    Effect,
    Empty,
    Forbid,
    If,
    PilesInUse,
    Rearrange,
    Spread,
    Takes,
    Transfer,
)
from sol_solitaire.vocabulary import CardsHome, Dealer, Word
from sol_solitaire.wording import pile_ranges


class DiscardSets(Word):
    """So many cards of one rank, lying together on top of a pile, may be discarded."""

    replaces = ("alone", "takes_groups")

    def __init__(self, size: int) -> None:
        super().__init__("x")
        self.size = size

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (discard,) = self.select(piles)
        yield from (Takes(discard, pack(), space=True), ActsAsSpace(discard))
        yield from (Forbid(discard, most=self.size - 1), Forbid(discard, least=self.size + 1))

    def sentence(self, piles: Piles) -> str:
        return (
            f"Cards are discarded only in sets of {self.size} from the top of one pile, as in"
            f' "t1 x {self.size}".'
        )


class CycleUnderStock(Word):
    """A deal turns a card to `w` if that is empty. Otherwise the piles go under the stock."""

    replaces = ("onto",)

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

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


class HomeAndOneEach(CardsHome):
    """So many cards are home, and each of the piles has a card. `words` say what that comes to."""

    def __init__(self, piles: str, count: int, words: str) -> None:
        super().__init__(count, words)
        self.piles = piles

    def won(self, piles: Piles) -> Condition:
        own = self.select(piles)
        return super().won(piles) & PilesInUse(own).exactly(len(own))


class DealToSpacesFirst(Dealer):
    """A deal puts a card in each space. If there is none, it puts one on every pile."""

    def effects(self, piles: Piles) -> list[Effect]:
        stock, own = piles["s"], self.targets(piles)
        is_full = PilesInUse(own).exactly(len(own))
        return [If(is_full, [Spread(stock, own)]), Spread(stock, own, spaces=True)]

    def deal_summary(self, table: Table) -> str:
        return "fill the spaces" if table.spaces(self.targets(table.piles)) else "deal a row"
