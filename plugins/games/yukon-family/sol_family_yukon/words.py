"""The words that only games of the Yukon family use."""

from collections.abc import Sequence

from sol_solitaire import (
    Piles,
    Table,
)
from sol_solitaire.primitives import Effect, Rearrange, Slide, Spread
from sol_solitaire.vocabulary import Dealer, Redeal
from sol_solitaire.wording import listed


class RedealInSweeps(Redeal):
    """A redeal picks the piles up in order, each from its top, and deals them in `sweeps`.

    A sweep lists piles by number, and only its first card is face up. Any cards that are left go
    face up round the piles numbered in `rest`.
    """

    def __init__(
        self, piles: str, sweeps: Sequence[Sequence[int]], rest: Sequence[int], *, times: int | None
    ) -> None:
        super().__init__(piles, times=times)
        self.sweeps, self.rest = sweeps, rest

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        swept = [(number, place > 0) for each in self.sweeps for place, number in enumerate(each)]
        numbers = [number for number, _ in swept] + [*self.rest] * len(piles.pack)
        targets = [own[number - 1] for number in numbers[: len(piles.pack)]]
        backs = [turn for turn, (_, is_back) in enumerate(swept) if is_back]
        return [Rearrange(own, targets, top_first=True, face_down=backs)]

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)

        def ends(numbers: Sequence[int]) -> str:
            first, last = own[numbers[0] - 1], own[numbers[-1] - 1]
            return f"{first} to {last}" if len(numbers) > 1 else f"{first} alone"

        return (
            "A redeal picks the piles up in order, each from its top card, and does not shuffle. It"
            f" deals the cards in sweeps, over {listed(map(ends, self.sweeps))}. Only the first"
            " card of each sweep is face up. Any cards left are dealt face up round"
            f" {ends(self.rest)}."
        )


class DealHalfHidden(Dealer):
    """A deal is a row of face-down cards, and then a row of face-up cards on top of them."""

    def effects(self, piles: Piles) -> list[Effect]:
        stock, own = piles["s"], self.targets(piles)
        return [*(Slide(stock, pile) for pile in own), Spread(stock, own)]

    def deal_summary(self, table: Table) -> str:
        return "deal two rows"
