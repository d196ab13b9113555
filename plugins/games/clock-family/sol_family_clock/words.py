"""The words that only games of the Clock family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Drop,
    Pile,
    Piles,
    Table,
)
from sol_solitaire.primitives import (
    AnyOf,
    CardCount,
    Clause,
    Condition,
    Effect,
    If,
    Lock,
    Spread,
    Transfer,
)
from sol_solitaire.vocabulary import Dealer


class TopUpOrTurn(Dealer):
    """A deal tops up each of the `piles` that has fewer than `size` cards, or else turns a card.

    Such a pile is not built on.
    """

    def __init__(self, piles: str, size: int) -> None:
        super().__init__()
        self.topped_up, self.size = piles, size

    def _short(self, piles: Piles) -> dict[Pile, Condition]:
        own = self.select(piles, self.topped_up)
        return {pile: CardCount([pile]).at_most(self.size - 1) for pile in own}

    def effects(self, piles: Piles) -> list[Effect]:
        stock, short = piles["s"], self._short(piles)
        row = [If(is_short, [Transfer(stock, pile)]) for pile, is_short in short.items()]
        return [If(~AnyOf(short.values()), [Spread(stock, self.targets(piles))]), *row * self.size]

    def lower(self, piles: Piles) -> Iterator[Clause]:
        yield from super().lower(piles)
        for pile, is_short in self._short(piles).items():
            yield Lock(pile, is_short, lifting=False)

    def sentence(self, piles: Piles) -> str:
        return (
            f"A pile that has fewer than {self.size} cards is short, and nothing may be built on"
            " it. A deal goes round the short piles until none is short. If none was, it turns one"
            " card onto the waste."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return (
            f"{drop.card} cannot go to {drop.target}, which has fewer than {self.size} cards. Only"
            " a deal can fill it."
        )

    def deal_summary(self, table: Table) -> str:
        is_short = AnyOf(self._short(table.piles).values()).holds(table)
        return "fill the short piles" if is_short else "turn a card"
