"""The words that only Accordion uses."""

from collections.abc import Iterator, Sequence

from sol_solitaire import Drop, Pile, PileKind, Piles, Start, Table, counted
from sol_solitaire.primitives import (
    Amount,
    CardCount,
    Clause,
    CloseUp,
    Condition,
    Empty,
    Forbid,
    Lifts,
    Measure,
    Origin,
    PilesInUse,
    Receive,
    Transfer,
)
from sol_solitaire.vocabulary import Objective, Word
from sol_solitaire.wording import listed


class Reach(Word):
    """Within a line of piles, a move goes only so many places to the `left`."""

    in_reminder = True
    said_with = "build"

    def __init__(self, piles: str, *, left: Sequence[int]) -> None:
        super().__init__(piles)
        self.left = left

    def lower(self, piles: Piles) -> Iterator[Clause]:
        line = self.select(piles)
        for target in line:
            yield Forbid(target, (p for p in line if p.number - target.number not in self.left))

    def sentence(self, piles: Piles) -> str:
        places = "place" if list(self.left) == [1] else "places"
        return f"A pile moves {listed(self.left, 'or')} {places} left."

    def refusal(self, table: Table, drop: Drop) -> str:
        distance = drop.source.number - drop.target.number
        where = f"{counted(distance, 'place')} away" if distance > 0 else "to the right"
        fits = f"matches {drop.onto}" if drop.onto else f"fits {drop.target}"
        return f"{drop.card} {fits}, but it is {where}. {self.sentence(table.piles)}"


class MoveWhole(Word):
    """The whole pile moves with its top card, and the piles to its right then close the gap."""

    replaces = ("lift",)

    def __init__(self, piles: str) -> None:
        super().__init__(piles)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        line = self.select(piles)
        close_up = CloseUp(line)
        for pile in line:
            yield Lifts(pile)
            yield Receive(pile, [Transfer(Origin.SOURCE, pile, Amount.ALL), close_up])

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"A pile moves whole, by its top card, which in {pile} is {table.top(pile)}."

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        # The line closes up, so it never has a space.
        return ["start"] if kind.start is Start.NEVER else []


class OnePile(Objective):
    """All the cards are in one of the piles."""

    words = "all the cards are in one pile"

    def __init__(self, piles: str) -> None:
        super().__init__(piles)

    def won(self, piles: Piles) -> Condition:
        own = self.select(piles)
        return Empty(set(piles) - set(own)) & PilesInUse(own).exactly(1)

    def progress(self, piles: Piles) -> Measure:
        return CardCount(self.select(piles)) - PilesInUse(self.select(piles))

    def tally(self, table: Table) -> str:
        return counted(PilesInUse(self.select(table.piles)).of(table), "pile")
