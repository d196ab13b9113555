"""The words that only Bisley uses."""

from collections.abc import Iterator

from sol_solitaire import Piles
from sol_solitaire.primitives import Clause, Settle, Spread
from sol_solitaire.vocabulary import Word
from sol_solitaire.wording import pile_ranges


class MergeOnto(Word):
    """A pile's top cards move by themselves to any of the piles named `onto` that wants them."""

    def __init__(self, piles: str, *, onto: str) -> None:
        super().__init__(piles)
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            yield Settle(pile, [Spread(pile, (), homes=self.select(piles, self.onto))])

    def sentence(self, piles: Piles) -> str:
        onto = pile_ranges(self.select(piles, self.onto), "or")
        return f"As soon as the top card of one fits on {onto}, its cards move there by themselves."
