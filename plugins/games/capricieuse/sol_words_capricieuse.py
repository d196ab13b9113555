"""The words that only Capricieuse uses."""

from sol_solitaire import Piles
from sol_solitaire.primitives import Effect, Gather
from sol_solitaire.vocabulary import Redeal, SpreadAll


class SpreadAgain(Redeal):
    """A redeal picks the piles up in order, and deals them as the opening `spread` did."""

    def __init__(self, spread: SpreadAll, *, times: int | None) -> None:
        super().__init__(spread.piles, times=times)
        self.spread = spread

    def effects(self, piles: Piles) -> list[Effect]:
        (stock,) = self.select(piles, "s")
        return [Gather(self.select(piles)[::-1], stock), self.spread.effect(piles)]

    def sentence(self, piles: Piles) -> str:
        return "A redeal picks the piles up in order, and deals them again as at the start."
