"""The words that only games of the Picture family use."""

from collections.abc import Iterator, Sequence

from sol_solitaire import (
    PileKind,
    Piles,
    Table,
)
from sol_solitaire.primitives import Clause, Deal, Empty, Rearrange, RedealsLeft, UseRedeal
from sol_solitaire.vocabulary import Word


class RedealOnePile(Word):
    """Each redeal picks up one of the piles, from the last to the first, and deals it round."""

    said_with = "onto"

    def __init__(self) -> None:
        super().__init__("s")

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, is_spent = self.select(piles, "t"), Empty(self.select(piles))
        for place, pile in enumerate(own):
            dealing = Rearrange([pile], own[place:] + own[:place])
            yield Deal([UseRedeal(), dealing], is_spent & RedealsLeft().exactly(place + 1))

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["redeal"]

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles, "t")
        return (
            f"When the stock is empty there are {len(own)} redeals, one for each pile from"
            f" {own[-1]} back to {own[0]}. A redeal picks that pile up and deals it from its bottom"
            " card, a card to each pile, starting with its own place."
        )

    def deal_summary(self, table: Table) -> str:
        return f"redeal t{table.redeals}"
