"""The words that only Amazons uses."""

from collections.abc import Iterator, Sequence

from sol_solitaire import Drop, Piles, Rank, Table, pack
from sol_solitaire.primitives import Clause, Forbid
from sol_solitaire.vocabulary import Word
from sol_solitaire.wording import capitalised, listed, one


class OwnColumn(Word):
    """A started pile takes cards only from the pile `below` it, which has the same number.

    Cards of the `exempt` ranks come from any pile.
    """

    said_with = "sources"

    def __init__(self, piles: str, *, below: str, exempt: Sequence[Rank] = ()) -> None:
        super().__init__(piles)
        self.below, self.exempt = below, exempt

    def lower(self, piles: Piles) -> Iterator[Clause]:
        bound = set(pack()).difference(pack(ranks=self.exempt))
        for target in self.select(piles):
            others = (p for p in self.select(piles, self.below) if p.number != target.number)
            yield Forbid(target, others, cards=bound, space=False)

    def sentence(self, piles: Piles) -> str:
        top, below = self.select(piles)[-1], self.select(piles, self.below)[-1]
        ranks = listed(f"{rank.word}s" for rank in self.exempt)
        return (
            f"Once started, a {top.kind.noun} takes cards only from the pile below it:"
            f" {top} from {below.letter}{top.number}, for example."
            + (f" {capitalised(ranks)} are exempt: they come from any pile." if self.exempt else "")
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        card, target = drop.card, drop.target
        own = f"{target.letter}{drop.source.number}"
        return (
            f"{card} fits {target}, but {one(card.rank)} goes only to the {target.kind.noun}"
            " above its pile" + (f", which is {own}." if own in table.piles else ".")
        )
