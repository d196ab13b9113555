"""The words that only games of the Canfield family use."""

from collections.abc import Iterator, Sequence

from sol_solitaire import Drop, Lift, PileKind, Piles, Table
from sol_solitaire.primitives import CardCount, Clause, Forbid, TurnsUp
from sol_solitaire.vocabulary import Word


class HideUntilLast(Word):
    """Its top card stays face down, and cannot be played, until it is the only one."""

    replaces = ("turns_up",)

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["lift"] if kind.lift is Lift.TOP else []

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (TurnsUp(pile, CardCount([pile]).exactly(1)) for pile in self.select(piles))


class WholePilesOnly(Word):
    """Between these piles, only a whole pile moves. The top card may go elsewhere on its own."""

    said_with = "lift"

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["lift"]

    def refusal(self, table: Table, drop: Drop) -> str:
        return (
            f"{drop.card} cannot go to {drop.target}. Between these piles, only a whole pile moves."
        )

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for source in own:
            longer = CardCount([source]).at_least(2)
            yield from (Forbid(target, [source], most=1, when=longer) for target in own)
