"""The words that only Aces Up uses."""

from collections.abc import Iterator

from sol_solitaire import Piles, Table
from sol_solitaire.primitives import CardCount, Clause, ForbidDeal, PilesInUse
from sol_solitaire.vocabulary import Word


class FillBeforeDealing(Word):
    """No deal is made while one of the piles named `spaces` is empty and another has two cards."""

    said_with = "onto"

    def __init__(self, *, spaces: str) -> None:
        super().__init__("s")
        self.spaces = spaces

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles, self.spaces)
        yield ForbidDeal(PilesInUse(own).at_most(len(own) - 1) & CardCount(own).at_least(len(own)))

    def sentence(self, piles: Piles) -> str:
        return "You must fill every space before a deal, if there are enough cards to do so."

    def deal_refusal(self, table: Table) -> str:
        space = table.spaces(self.spaces)[0]
        return f"You cannot deal while a pile is empty. Put a card in {space} first."
