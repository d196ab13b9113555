"""The words that only games of the Accordion family use."""

from collections.abc import Iterator, Sequence

from sol_solitaire import (
    Build,
    Drop,
    Pile,
    PileKind,
    Piles,
    Table,
)
from sol_solitaire.primitives import (
    ActsAsSpace,
    Clause,
    CloseUp,
    Condition,
    Forbid,
    Links,
    Origin,
    Receive,
    Takes,
    Transfer,
)
from sol_solitaire.vocabulary import Word


class DiscardBetweenMatches(Word):
    """One card, or two side by side, may be discarded if the cards on either side `match`."""

    replaces = ("build", "alone")
    in_reminder = True

    def __init__(self, piles: str, match: Build) -> None:
        super().__init__(f"{piles} x")
        self.match = match

    def lower(self, piles: Piles) -> Iterator[Clause]:
        *line, discard = self.select(piles)
        leaves, closes = Transfer(Origin.SOURCE, discard), CloseUp(line)
        yield from (Takes(discard, piles.any_card, space=True), ActsAsSpace(discard))
        yield from (Forbid(discard, [line[0], line[-1]]), Receive(discard, [leaves, closes]))
        inner = line[1:-1]
        for before, pile, after in zip(line, inner, line[2:], strict=False):
            yield Forbid(discard, [pile], when=self._differ(before, after))
            yield Takes(pile, piles.any_card, space=False)
            yield Forbid(pile, set(piles) - {before, after}.intersection(inner))
            yield Receive(pile, [Transfer(pile, discard), leaves, closes])
        for before, first, second, after in zip(line, inner, line[2:], line[3:], strict=False):
            differ = self._differ(before, after)
            yield from (Forbid(first, [second], when=differ), Forbid(second, [first], when=differ))

    def _differ(self, before: Pile, after: Pile) -> Condition:
        return Links([before, after], self.match).exactly(0)

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["lift", "start"]

    def sentence(self, piles: Piles) -> str:
        return (
            f"You may discard a card if the two on either side of it are {self.match.words}. You"
            " may discard two that lie side by side between such a couple, by moving one onto the"
            " other. The line then closes up."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        if drop.target.letter == "x":
            return f"{drop.card} does not lie between two cards {self.match.words}."
        return (
            f"{drop.card} and {drop.onto or drop.target} do not lie side by side between two cards"
            f" {self.match.words}."
        )
