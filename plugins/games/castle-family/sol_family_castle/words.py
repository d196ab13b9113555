"""The words that only games of the Castle family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Drop,
    Piles,
    Table,
)
from sol_solitaire.primitives import Clause, Empty, Forbid, Look, Place, Takes
from sol_solitaire.vocabulary import SameRank, Word
from sol_solitaire.wording import not_for_the_space


class FirstCardSetsBase(Word):
    """Your first move must be to a foundation. The others then start with that card's rank."""

    replaces = ("start",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, alike = self.select(piles), SameRank()
        for home in own:
            yield Takes(home, piles.any_card, space=True, when=Empty(own))
            yield from (Takes(home, Look(other, alike, Place.BOTTOM), space=True) for other in own)
        yield from (Forbid(pile, when=Empty(own)) for pile in piles if pile not in own)

    def refusal(self, table: Table, drop: Drop) -> str:
        if table.cards_in(self.piles):
            return not_for_the_space(table, drop)
        return "First choose the base rank, by moving a card to a foundation."
