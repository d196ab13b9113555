"""Words for a pile whose next card depends on more than its top card."""

from collections.abc import Iterator
from itertools import pairwise

from sol_solitaire.model.cards import EVERY_CARD, SUIT_LENGTH, Rank, of_rank
from sol_solitaire.model.phrases import any_of, one
from sol_solitaire.rules.build import ANY_SUIT, SAME_SUIT, Build, Relation
from sol_solitaire.rules.primitives.clauses import Clause, Lifts, Lock, Narrows, Takes
from sol_solitaire.rules.primitives.conditions import AnyOf, CardCount, Empty, InOrder, Look, Place
from sol_solitaire.rules.table import Drop, Pile, Piles, Table
from sol_solitaire.rules.vocabulary.building import SameRank
from sol_solitaire.rules.vocabulary.lifting import not_a_run
from sol_solitaire.rules.vocabulary.spaces import below_the_base
from sol_solitaire.rules.vocabulary.word import Word


class _Series(Word):
    def refusal(self, table: Table, drop: Drop) -> str:
        takes, rule = any_of(table.wanted(drop.target)), self.sentence(table.piles)
        return f"{drop.card} cannot go to {drop.target}, which takes {takes}. {rule}"


class KeepDirection(_Series):
    """In piles that build up or down, the first two cards settle which.

    With `together`, the first pile to have two cards settles it for them all.
    """

    in_reminder = True
    _said_with = "build"

    def __init__(self, piles: str, *, together: bool = False) -> None:
        super().__init__(piles)
        self.together = together

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for way in (Build.up(ANY_SUIT, wrap=True), Build.down(ANY_SUIT, wrap=True)):
            goes = {pile: InOrder([pile], EVERY_CARD, way, 2).exactly(2) for pile in own}
            any_goes = AnyOf(goes.values())
            for pile in own:
                when = ~Empty([pile]) & any_goes if self.together else goes[pile]
                yield Narrows(pile, Look(pile, way), when)

    def sentence(self, piles: Piles) -> str:
        noun = self.select(piles)[0].kind.noun
        if self.together:
            return f"The first {noun} to get a second card sets the direction for them all."
        return f"A {noun} keeps the direction of its first two cards."


class UpAndBack(_Series):
    """Build up in suit to the king, add the other king, and then build down to the ace."""

    replaces = ("build",)
    in_reminder = True

    def lower(self, piles: Piles) -> Iterator[Clause]:
        up, twin, down = (
            Build.up(SAME_SUIT),
            Relation("", lambda a, b: a is b),
            Build.down(SAME_SUIT),
        )
        for pile in self.select(piles):
            held = CardCount([pile])
            yield Takes(pile, Look(pile, up), space=False, when=held.at_most(SUIT_LENGTH - 1))
            yield Takes(pile, Look(pile, twin), space=False, when=held.exactly(SUIT_LENGTH))
            yield Takes(pile, Look(pile, down), space=False, when=held.at_least(SUIT_LENGTH + 1))


class FollowRowAbove(_Series):
    """Each pile after the first takes only the ranks that the pile before it already has."""

    in_reminder = True
    _said_with = "build"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, alike = self.select(piles), SameRank()
        for above, pile in pairwise(own):
            yield Narrows(pile, Look(above, alike, Place.ANY))


class BuildOnlyOnStarters(Word):
    """A pile is built on only if its bottom card is of the rank that a space there takes."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            if isinstance(rank := pile.kind.start, Rank):
                founded = InOrder([pile], of_rank(rank), Build.anything(), 1).exactly(1)
                yield Lock(pile, ~Empty([pile]) & ~founded, lifting=False)

    def refusal(self, table: Table, drop: Drop) -> str:
        rank = drop.target.kind.start
        assert isinstance(rank, Rank)
        return f"{drop.card} cannot go to {drop.target}: a pile there must start with {one(rank)}."


class BaseIsLowest(Word):
    """Nothing is built on a card of the base rank, and no run reaches past one."""

    replaces = ("lift",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        highest = below_the_base(piles)
        others = Relation("", lambda base, card: not highest.build.fits(base, card))
        for pile in self.select(piles):
            yield Lifts(pile, pile.kind.run_build, breaks=highest)
            yield Narrows(
                pile,
                Look(piles["f1"], others, Place.BOTTOM),
                ~Empty([pile]) & ~Empty([piles["f1"]]),
            )

    def sentence(self, piles: Piles) -> str:
        return (
            "You may move the top card, or any run that goes"
            f" {self.select(piles)[0].kind.run_build.words}. The base rank is the lowest: nothing"
            " is built on it, and no run reaches past it."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go on {drop.onto}: its rank is the highest in this deal."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        if pile.kind.run_build.run_length(table[pile]) < size:
            return not_a_run(table, pile, size)
        return f"{table[pile][-size]} cannot move: no run reaches past a card of the base rank."
