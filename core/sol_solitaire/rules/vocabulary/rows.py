"""Words for rows of places that are put in order by moving cards into the gaps."""

from collections.abc import Iterator

from sol_solitaire.model.cards import Rank, pack
from sol_solitaire.model.phrases import any_of, one
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.primitives.clauses import Clause, Takes
from sol_solitaire.rules.primitives.conditions import Condition, InOrder, Look, Measure, Total
from sol_solitaire.rules.primitives.effects import Effect, Rearrange
from sol_solitaire.rules.table import Drop, Piles, Table
from sol_solitaire.rules.vocabulary.dealing import Redeal
from sol_solitaire.rules.vocabulary.goals import Objective
from sol_solitaire.rules.vocabulary.word import Word


class FollowLeft(Word):
    """A gap in a grid takes the card that `build` puts after its left neighbour.

    A gap at the start of a row takes any card of the rank `first`.
    """

    replaces = ("start",)

    def __init__(self, piles: str, build: Build, *, first: Rank) -> None:
        super().__init__(piles)
        self.build, self.first = build, first

    def rows(self, piles: Piles) -> list[InOrder]:
        """For each row, the measure of how many of its cards are in order from its start."""
        places = self.select(piles)
        width = places[0].kind.columns
        rows = (places[start : start + width] for start in range(0, len(places), width))
        return [InOrder(row, pack(ranks=[self.first]), self.build) for row in rows]

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for row in self.rows(piles):
            yield Takes(row.piles[0], row.first, space=True)
            for left, place in zip(row.piles, row.piles[1:], strict=False):
                yield Takes(place, Look(left, self.build), space=True)

    def sentence(self, piles: Piles) -> str:
        return (
            f"A gap at the start of a row takes any {self.first.word}. Any other gap takes the card"
            f" that comes next, {self.build.words}, after the one on its left. If there is no such"
            " card, it takes nothing."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        place, wanted = drop.target, table.wanted(drop.target)
        if any(place is row.piles[0] for row in self.rows(table.piles)):
            rule = f"a gap at the start of a row takes only {one(self.first)}"
        elif wanted:
            rule = f"a gap follows the card on its left {self.build.words}"
            rule += f", so it takes {any_of(wanted)}"
        else:
            left = table.top(f"{place.letter}{place.number - 1}")
            rule = f"a gap after {one(left.rank) if left else 'another gap'} takes nothing"
        return f"{drop.card} cannot go to {place}: {rule}."


class ReshuffleRows(Redeal):
    """A redeal keeps what is in order at the start of each row of `gaps`, and shuffles the rest."""

    shuffles = True

    def __init__(self, gaps: FollowLeft, *, times: int | None) -> None:
        super().__init__(gaps.piles, times=times)
        self.gaps = gaps

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        return [Rearrange(own, own, shuffle=True, keeps=self.gaps.rows(piles))]

    def sentence(self, piles: Piles) -> str:
        return (
            f"A redeal keeps any run that goes {self.gaps.build.words} from {one(self.gaps.first)}"
            " at the start of a row, and leaves a gap after it. The other cards are shuffled and"
            " laid out again."
        )


class RowsInOrder(Objective):
    """Every card is in order from the start of its row, by the rule of `gaps`."""

    def __init__(self, gaps: FollowLeft) -> None:
        super().__init__(gaps.piles)
        self.gaps = gaps
        self.words = f"every row runs {gaps.build.words} from {one(gaps.first)} in its first place"

    def won(self, piles: Piles) -> Condition:
        return self.progress(piles).exactly(len(piles.pack))

    def progress(self, piles: Piles) -> Measure:
        return Total(self.gaps.rows(piles))

    def tally(self, table: Table) -> str:
        return f"in order {self.progress(table.piles).of(table)}/{len(table.piles.pack)}"
