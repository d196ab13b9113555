"""The words that only games of the FreeCell family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Build,
    Card,
    Drop,
    Piles,
    Rank,
    Table,
    pack,
)
from sol_solitaire.primitives import Clause, InOrder, Takes, Total
from sol_solitaire.vocabulary import Opening, Word
from sol_solitaire.wording import not_for_the_space


class BaseOfEachSuit(Opening):
    """The first card of the pack gives the base rank, and all four of that rank are laid here."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        bases = pack(ranks=[cards[0].rank])
        for pile, card in zip(self.select(table.piles), bases, strict=True):
            table.put(pile, [card])
        super().lay_out(table, [card for card in cards if card not in bases])


class AnyOnceKingsAreDown(Word):
    """Once all four kings lie at the bottom of piles, a space takes any card."""

    said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, kings, anything = self.select(piles), pack(ranks=[Rank.KING]), Build.anything()
        are_down = Total(InOrder([pile], kings, anything, 1) for pile in own).exactly(len(kings))
        return (Takes(pile, piles.any_card, space=True, when=are_down) for pile in own)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_for_the_space(table, drop)} {self.sentence(table.piles)}"
