"""The words that only games of the Baker's Dozen family use."""

from collections.abc import Sequence

from sol_solitaire import Pile, Piles
from sol_solitaire.primitives import CardCount, Effect, If, Rearrange
from sol_solitaire.vocabulary import Redeal


class RedealInLots(Redeal):
    """A redeal picks the piles up in order and, without shuffling, cuts them into lots of `size`.

    It reads each pile from its top, or without `top_first` from its bottom. If there are more cards
    than the piles have room for, the first piles get one more each.
    """

    def __init__(self, piles: str, *, size: int, times: int | None, top_first: bool = True) -> None:
        super().__init__(piles, times=times)
        self.size, self.top_first = size, top_first

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        room, held = len(own) * self.size, CardCount(own)
        usual = Rearrange(own, self._lots(own, 0), top_first=self.top_first, under=self.top_first)
        extras = range(1, min(len(piles.pack) - room, self.size) + 1)
        crowded = (If(held.exactly(room + n), self._crowded(own, usual, n)) for n in extras)
        return [If(held.at_most(room), [usual]), *crowded]

    def _lots(self, own: Sequence[Pile], extra: int) -> list[Pile]:
        return [pile for place, pile in enumerate(own) for _ in range(self.size + (place < extra))]

    def _crowded(self, own: Sequence[Pile], usual: Effect, extra: int) -> list[Effect]:
        spread = Rearrange(own, self._lots(own, extra))
        if not self.top_first:
            return [spread]
        # The last lot has no pile, and wraps round under the first. This moves it back to the end.
        in_order = Rearrange(own, [own[1]] * extra + [own[0]] * len(own) * self.size)
        return [usual, in_order, spread]

    def sentence(self, piles: Piles) -> str:
        end = "top" if self.top_first else "bottom"
        return (
            f"A redeal picks the piles up in order, reading each from its {end} card. It lays the"
            f" cards out again in that order, {self.size} to a pile, filling each pile from the"
            f" {end}. Nothing is shuffled."
        )
