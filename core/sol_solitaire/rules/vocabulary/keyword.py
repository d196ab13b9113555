"""What the words that a kind's keywords stand for have in common."""

from collections.abc import Iterable, Iterator, Sequence

from sol_solitaire.rules.primitives.clauses import Clause
from sol_solitaire.rules.table import Pile, PileKind, Piles
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.piles import Discard, FinishedRuns, Stock
from sol_solitaire.rules.vocabulary.word import Word


class Keyword(Word):
    """The word that one keyword stands for, on the piles of one kind."""

    def __init__(self, kind: PileKind, own: Sequence[Pile]) -> None:
        super().__init__(" ".join(pile.name for pile in own))
        self.kind, self.own = kind, own

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.own:
            yield from self.lower_for(pile, piles)

    def lower_for(self, pile: Pile, piles: Piles) -> Iterable[Clause]:
        """Its clauses about one of its piles."""
        return ()

    def sentence(self, piles: Piles) -> str:
        kind = self.kind
        closed_stock = isinstance(kind, Stock) and not kind.build and kind.lift is Lift.NONE
        unplayed = closed_stock or kind.out_of_play or isinstance(kind, FinishedRuns | Discard)
        return "" if unplayed else self.describe(piles)

    def describe(self, piles: Piles) -> str:
        """Its sentence, for piles that the player uses."""
        return ""
