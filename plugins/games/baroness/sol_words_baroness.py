"""The words that only Baroness uses."""

from collections.abc import Iterator

from sol_solitaire import Piles, Table
from sol_solitaire.primitives import Between, CardCount, Clause, Deal, Spread
from sol_solitaire.vocabulary import Word
from sol_solitaire.wording import listed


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
        return f"The last deal puts the remaining {cards} on {listed(targets)} instead."

    def deal_summary(self, table: Table) -> str:
        return "deal the last cards"
