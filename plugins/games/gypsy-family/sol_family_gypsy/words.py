"""The words that only games of the Gypsy family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Drop,
    Pile,
    Piles,
    Rank,
    Table,
    pack,
)
from sol_solitaire.primitives import (
    CardCount,
    Clause,
    Condition,
    Effect,
    Forbid,
    If,
    InOrder,
    Takes,
    Transfer,
)
from sol_solitaire.vocabulary import Dealer, Word
from sol_solitaire.wording import span


class DealPastKings(Dealer):
    """A deal puts one card on each pile, except any that is one face-up run from a king."""

    def effects(self, piles: Piles) -> list[Effect]:
        return [
            If(~self._is_a_kings_run(pile), [Transfer(piles["s"], pile)])
            for pile in self.targets(piles)
        ]

    def _is_a_kings_run(self, pile: Pile) -> Condition:
        run = InOrder([pile], pack(ranks=[Rank.KING]), pile.kind.run_build)
        return run.at_least(1) & (CardCount([pile]) - run).exactly(0)


class WholeRunsOnly(Word):
    """A space takes only a whole run from king to ace, which you move there in one piece."""

    replaces = ("start", "takes_groups")

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            yield Takes(pile, pack(ranks=[Rank.KING]), space=True)
            yield Forbid(pile, most=len(Rank) - 1)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{span(drop.cards)} cannot go to {drop.target}, which takes only a whole run."
