"""The words that only games of the Fan family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Piles,
    Rank,
    counted,
    pack,
)
from sol_solitaire.primitives import (
    CardCount,
    Clause,
    Effect,
    Empty,
    If,
    Rearrange,
    Settle,
    Shows,
    Spread,
    Transfer,
)
from sol_solitaire.vocabulary import Redeal, Word


class RefillPastAces(Word):
    """A space is filled at once with so many `cards` from the stock. An ace goes home instead."""

    said_with = "refill"

    def __init__(self, piles: str, cards: int) -> None:
        super().__init__(piles)
        self.cards = cards

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, aces = piles["s"], pack(ranks=[Rank.ACE])
        for pile in self.select(piles):
            ace_home = If(Shows(pile, aces), [Spread(pile, piles.home, turns=1, spaces=True)])
            draw = If(CardCount([pile]).at_most(self.cards - 1), [Transfer(stock, pile), ace_home])
            most_draws = self.cards + len(piles.home)
            yield Settle(pile, [draw] * most_draws, Empty([pile]) & ~Empty([stock]))

    def sentence(self, piles: Piles) -> str:
        return (
            f"A space is filled at once with {counted(self.cards, 'card')} from the stock. An ace"
            " among them goes home, and another card takes its place."
        )


class ShuffleIntoStock(Redeal):
    """A redeal shuffles the piles and the stock together, and the spaces then fill themselves."""

    shuffles = True

    def effects(self, piles: Piles) -> list[Effect]:
        stock, backs = piles["s"], range(len(piles.pack))
        return [Rearrange([stock, *self.select(piles)], [stock], shuffle=True, face_down=backs)]
