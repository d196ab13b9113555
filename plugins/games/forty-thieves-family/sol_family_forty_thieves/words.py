"""The words that only games of the Forty Thieves family use."""

from collections.abc import Iterator, Sequence

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Card,
    Drop,
    Piles,
    Rank,
    Table,
)
from sol_solitaire.primitives import CardCount, Clause, Look, Takes
from sol_solitaire.vocabulary import Relation, Word
from sol_solitaire.wording import not_wanted


class UpAndBack(Word):
    """Build up in suit to the king, add the other king, and then build down to the ace."""

    replaces = ("build",)
    in_reminder = True

    def lower(self, piles: Piles) -> Iterator[Clause]:
        up, down = Build.up(SAME_SUIT), Build.down(SAME_SUIT)
        twin = Relation("", lambda a, b: a is b)
        for pile in self.select(piles):
            held = CardCount([pile])
            yield Takes(pile, Look(pile, up), space=False, when=held.at_most(len(Rank) - 1))
            yield Takes(pile, Look(pile, twin), space=False, when=held.exactly(len(Rank)))
            yield Takes(pile, Look(pile, down), space=False, when=held.at_least(len(Rank) + 1))

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_wanted(table, drop)} {self.sentence(table.piles)}"


class InSuitByRanks(Word):
    """A pile builds in suit through the `ranks`, in which a rank may come more than once."""

    replaces = ("build",)
    in_reminder = True

    def __init__(self, piles: str, ranks: Sequence[Rank]) -> None:
        super().__init__(piles)
        self.ranks = ranks

    def lower(self, piles: Piles) -> Iterator[Clause]:
        def next_is(rank: Rank) -> Build:
            return Relation("", lambda top, card: card is Card(rank, top.suit))

        builds = {rank: next_is(rank) for rank in self.ranks}
        for pile in self.select(piles):
            for held, rank in enumerate(self.ranks[1:], 1):
                is_due = CardCount([pile]).exactly(held)
                yield Takes(pile, Look(pile, builds[rank]), space=False, when=is_due)

    def sentence(self, piles: Piles) -> str:
        return f"Build in suit, in the order {' '.join(rank.symbol for rank in self.ranks)}."

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_wanted(table, drop)} {self.sentence(table.piles)}"
