"""The words that only games of the Sir Tommy family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Drop,
    Piles,
    Table,
    counted,
)
from sol_solitaire.primitives import (
    Clause,
    Empty,
    Forbid,
    IfFrom,
    Origin,
    Receive,
    Settle,
    Slide,
    Transfer,
    TurnsUp,
)
from sol_solitaire.vocabulary import Word


class PlaceInBatches(Word):
    """Once you place a card on a pile, so many must be placed before the piles play again.

    The next card is in `w` at first, in `r` during a batch, and on the stock between batches.
    """

    in_reminder = True

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size = size

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, first, batch = self.select(piles, "s w r")
        tableau, turn = self.select(piles, "t"), Transfer(stock, first)
        begin = IfFrom([stock, first], [Slide(stock, batch, self.size - 1)])
        replace = [IfFrom([first], [turn]), IfFrom([batch], [Slide(stock, batch, under=True)])]
        yield TurnsUp(stock, Empty([first, batch]))
        for pile in tableau:
            yield Receive(pile, [Transfer(Origin.SOURCE, pile), begin])
            yield Settle(pile, [Transfer(first, pile), turn], Empty([pile]) & ~Empty([first]))
        for home in piles.home:
            yield Receive(home, [Transfer(Origin.SOURCE, home), *replace])
            yield Forbid(home, tableau, when=~Empty([batch]))

    def sentence(self, piles: Piles) -> str:
        return (
            f"New cards are placed in batches of {self.size}. Once you have put one on a pile, no"
            " card may leave a pile until the batch is placed. A new card may go home instead, and"
            " does not count. The next new card shows on w at first, on r during a batch, and on"
            " the stock between batches. Until the first batch, it fills any space at once."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        left = counted(len(table["r"]), "more card")
        return f"{drop.card} cannot leave {drop.source} until you have placed {left} from r."
