"""Words that hold a pile's cards back, for a time or for good."""

from collections.abc import Iterator, Sequence

from sol_solitaire.model.cards import Rank
from sol_solitaire.model.phrases import counted
from sol_solitaire.rules.primitives.clauses import Clause, Deal, Forbid, Receive, TurnsUp
from sol_solitaire.rules.primitives.conditions import CardCount, Empty
from sol_solitaire.rules.primitives.effects import Origin, Rearrange, Transfer
from sol_solitaire.rules.table import Drop, PileKind, Piles, Table
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import are_empty, called


class WaitUntilEmpty(Word):
    """No card comes to these piles from the `sources` until the piles named `empty` are empty.

    With `spaces`, that holds only for filling a space.
    """

    _said_with = "start"

    def __init__(self, piles: str, *, sources: str, empty: str, spaces: bool = False) -> None:
        super().__init__(piles)
        self.sources, self.empty, self.spaces = sources, empty, spaces

    def lower(self, piles: Piles) -> Iterator[Clause]:
        sources, too_soon = self.select(piles, self.sources), ~Empty(self.select(piles, self.empty))
        for pile in self.select(piles):
            yield Forbid(pile, sources, space=self.spaces or None, when=too_soon)

    def sentence(self, piles: Piles) -> str:
        sources, empty = self.select(piles, self.sources), self.select(piles, self.empty)
        if all(self._speaks_for(pile.kind) for pile in self.select(piles)):
            return (
                f"Cards come here only from {called(sources, piles)}, and only once"
                f" {are_empty(empty, piles)}."
            )
        return (
            f"A card {'fills a space' if self.spaces else 'comes here'} from"
            f" {called(sources, piles)} only once {are_empty(empty, piles)}."
        )

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
        same = kind.sources == self.sources and not kind.start_sources and not self.spaces
        return ["sources"] if same else []


class KeepBottom(Word):
    """The bottom card never leaves."""

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["start"] if kind.laid_out and isinstance(kind.start, Rank) else []

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for source in self.select(piles):
            alone = CardCount([source]).exactly(1)
            for target in piles:
                if source in target.sources | target.start_sources:
                    yield Forbid(target, [source], when=alone)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot leave {drop.source}: the bottom card there stays."


class WholePilesOnly(Word):
    """Between these piles, only a whole pile moves. The top card may go elsewhere on its own."""

    _said_with = "lift"

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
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


class HideUntilLast(Word):
    """Its top card stays face down, and cannot be played, until it is the only one."""

    replaces = ("turns_up",)

    def _speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["lift"] if kind.lift is Lift.TOP else []

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (TurnsUp(pile, CardCount([pile]).exactly(1)) for pile in self.select(piles))


class TurnForBase(Word):
    """Play starts by turning up to `most` cards to `w`, one of which is played to `f1`."""

    _said_with = "opening"

    def __init__(self, *, most: int) -> None:
        super().__init__()
        self.most = most

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, waste, first = self.select(piles, "s w f1")
        unchosen, room = Empty([first]), CardCount([waste]).at_most(self.most - 1)
        yield Deal([Transfer(stock, waste)], unchosen, room & ~Empty([stock]))
        put_back = Rearrange([waste], [stock], under=True, face_down=range(self.most))
        yield Receive(first, [Transfer(Origin.SOURCE, first), put_back], unchosen)
        for pile in piles:
            yield Forbid(pile, set(piles) - {waste} if pile is first else None, when=unchosen)

    def sentence(self, piles: Piles) -> str:
        return (
            f"First choose the base rank. Deal up to {counted(self.most, 'card')} to the waste, one"
            " at a time, and move the last of them to f1. Any that you pass over go under the"
            " stock."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return "First choose the base rank: deal a card to w, and move it to f1."

    def deal_refusal(self, table: Table) -> str:
        return "No more cards may be turned. Move the card in w to f1."

    def deal_summary(self, table: Table) -> str:
        return "turn a card"
