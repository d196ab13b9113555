"""The words that only games of the Auld Lang Syne family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Drop,
    Piles,
    Rank,
    Table,
)
from sol_solitaire.primitives import CardCount, Clause, Forbid, Look, Takes
from sol_solitaire.vocabulary import Word
from sol_solitaire.wording import not_for_the_space


class FollowIndicators(Word):
    """Each foundation starts one rank above the card in its reserve, and ends with that card."""

    replaces = ("start",)
    in_reminder = True

    def lower(self, piles: Piles) -> Iterator[Clause]:
        indicators = self.select(piles, "r")
        for home, own in zip(self.select(piles), indicators, strict=True):
            is_due = CardCount([home]).exactly(len(Rank) - 1)
            yield Takes(home, Look(own, home.kind.run_build), space=True)
            yield Forbid(home, set(piles) - {own}, when=is_due)
            yield Forbid(home, indicators, when=~is_due)

    def sentence(self, piles: Piles) -> str:
        return (
            "A foundation starts one rank above the card in the reserve of its own number. That"
            " very card goes on it last, and has no other move."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        if drop.card not in table.wanted(drop.target):
            return not_for_the_space(table, drop)
        if drop.source.letter == "r":
            return f"{drop.card} goes only to f{drop.source.number}, as its last card."
        own = f"r{drop.target.number}"
        return f"{drop.card} cannot go to {drop.target}, which ends with the card in {own}."
