"""The words that only games of the Forty Thieves family use."""

from collections.abc import Iterator

from sol_solitaire import SAME_SUIT, Build, Drop, Piles, Rank, Table
from sol_solitaire.primitives import CardCount, Clause, Empty, Look, Narrows, Place, Takes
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


class OnePerSuit(Word):
    """No two of these piles may start with the same suit."""

    said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, differs = self.select(piles), Relation("", lambda a, b: a.suit is not b.suit)
        for pile in own:
            for other in (each for each in own if each is not pile):
                look = Look(other, differs, Place.BOTTOM)
                yield Narrows(pile, look, Empty([pile]) & ~Empty([other]))
