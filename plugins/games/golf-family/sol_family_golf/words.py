"""The words that only games of the Golf family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Piles,
    counted,
)
from sol_solitaire.primitives import AllOf, CardCount, Clause, TurnsUp
from sol_solitaire.vocabulary import Word


class TurnUpTogether(Word):
    """The face-down cards all turn up together, once no pile has more than `most` cards."""

    replaces = ("turns_up",)

    def __init__(self, piles: str, *, most: int) -> None:
        super().__init__(piles)
        self.most = most

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        are_low = AllOf(CardCount([pile]).at_most(self.most) for pile in own)
        return (TurnsUp(pile, are_low) for pile in own)

    def sentence(self, piles: Piles) -> str:
        return (
            "The face-down cards stay so until no pile has more than"
            f" {counted(self.most, 'card')}, and then all turn up together."
        )
