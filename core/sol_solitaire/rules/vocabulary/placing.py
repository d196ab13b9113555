"""Words that refuse a card which would fit: for where it comes from, or for want of room."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from sol_solitaire.model.cards import SUIT_LENGTH, Rank
from sol_solitaire.model.phrases import counted, listed, span
from sol_solitaire.rules.build import SAME_SUIT, Ladder
from sol_solitaire.rules.primitives.clauses import (
    Beneath,
    Capacity,
    Clause,
    Forbid,
    ForbidDeal,
    Lock,
    OneAtATime,
    Pin,
)
from sol_solitaire.rules.primitives.conditions import CardCount, Empty, PilesInUse
from sol_solitaire.rules.table import Drop, Pile, PileKind, Piles, Table, pile_ranges
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.building import SameSuit, never_played, ranks_in_turn
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import are_empty, called, so_many_cards


def _plays(pile: Pile) -> bool:
    return pile.kind.lift is not Lift.NONE


class Sources(Keyword):
    """`sources=` and `start_sources=`: the piles that cards may come from."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        for space, allowed in ((False, pile.sources), (True, pile.start_sources)):
            if len(allowed) < len(piles):
                yield Forbid(pile, frozenset(piles) - allowed, space=space)

    def describe(self, piles: Piles) -> str:
        kind, only = self.kind, piles.select(self.kind.sources)
        if not only:
            return ""
        if kind.removes_pairs and set(only) == set(self.own):
            return "Both cards of a pair must be here."
        if any(pile not in only and _plays(pile) for pile in piles):
            which = "Cards that go on others" if kind.start_sources else "Cards"
            return f"{which} come here only from {called(only, piles)}."
        between = kind.home and kind.lift is not Lift.NONE and len(self.own) > 1
        return "A card may move from one of these onto another." if between else ""

    def refusal(self, table: Table, drop: Drop) -> str:
        source, target, _, onto = drop
        sources = target.sources if onto else target.start_sources
        allowed = pile_ranges([pile for pile in table.piles if pile in sources], "or")
        taker = target if onto else f"the empty {target}"
        return f"{drop.card} cannot come from {source}: {taker} takes only from {allowed}."


class Crossing(Keyword):
    """`crossing=`: other foundations are among the sources, so this has only its sentence."""

    def describe(self, piles: Piles) -> str:
        sets = [pile for pile in piles.home if self.kind.crossing and pile.kind is not self.kind]
        if not sets:
            return ""
        which = "any of " * (len(sets) > 1) + pile_ranges(sets)
        return f"You may also move the top card of {which} here, if it fits."


class Holding(Keyword):
    """`capacity=`: the most cards that a pile holds."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if (most := self.kind.capacity) is not None:
            # A card that makes a pair leaves at once, so a full pile still takes it.
            yield Forbid(pile, least=most + 1) if self.kind.removes_pairs else Capacity(pile, most)

    def describe(self, piles: Piles) -> str:
        kind = self.kind
        if not kind.capacity or self._goes_without_saying(kind.capacity, piles):
            return ""
        subject = "It" if len(self.own) == 1 else f"Each {kind.noun}"
        if kind.home:
            ranks = ranks_in_turn(self.own[0])
            is_telling = 1 < len(ranks) < SUIT_LENGTH and ranks[-1] != kind.capacity
            end = f", at the {ranks[-1].word}" if is_telling else ""
            return f"{subject} is complete with {so_many_cards(kind.capacity)}{end}."
        limit = "only" if kind.capacity == 1 else "at most"
        return f"{subject} holds {limit} {so_many_cards(kind.capacity)}."

    def _goes_without_saying(self, most: int, piles: Piles) -> bool:
        """Whether the pack, or a foundation's usual run of ranks, ends there in any case."""
        build = self.kind.build
        if most >= len(piles.pack):
            return True
        if not self.kind.home or most != SUIT_LENGTH:
            return False
        if isinstance(build, Ladder) and not build.wrap and build.steps in ((1,), (-1,)):
            return True
        in_suit = isinstance(build, SameSuit) or getattr(build, "suits", None) is SAME_SUIT
        return in_suit and max(Counter(card.suit for card in piles.pack).values()) <= most

    def refusal(self, table: Table, drop: Drop) -> str:
        most, target = self.kind.capacity or 0, drop.target
        if len(table[target]) < most or self.kind.removes_pairs:
            return f"{target} holds at most {counted(most, 'card')}."
        held = f"already holds {drop.onto}" if most == 1 else "is full"
        return never_played(drop) or f"{drop.card} cannot go to {target}, which {held}."


class Grouping(Keyword):
    """`takes_groups`: whether several cards may land at once."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if not self.kind.takes_groups:
            yield OneAtATime(pile)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.target} takes one card at a time."


class Covering(Keyword):
    """`covered_by=`: a pile is out of play until those that cover it are empty."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if pile.covered_by:
            yield Lock(pile, ~Empty(pile.covered_by))

    def describe(self, piles: Piles) -> str:
        covered = [pile for pile in self.own if pile.covered_by]
        if len({pile.covered_by for pile in covered}) != 1:
            return "A card is free once the cards that cover it are gone." if covered else ""
        verb = "is" if len(covered) == 1 else "are"
        until = are_empty(covered[0].covered_by, piles)
        return f"Until {until}, {pile_ranges(covered)} {verb} covered and out of play."

    def refusal(self, table: Table, drop: Drop) -> str:
        covers = listed(table.covering(drop.target))
        return f"{drop.card} cannot go to {drop.target}, which is covered by {covers}."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"{table.top(pile)} is covered by {listed(table.covering(pile))}."


class DropOntoCovered(Word):
    """A whole pile may move onto a pile that it alone still covers."""

    replaces = ("covered_by",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in filter(attrgetter("covered_by"), self.select(piles)):
            yield from (Pin(pile, ~Empty(pile.covered_by)), Beneath(pile, pile.covered_by))

    def sentence(self, piles: Piles) -> str:
        first = next(pile for pile in self.select(piles) if pile.covered_by)
        return (
            "A pile neither gives nor takes a card until the piles that overlap it are empty:"
            f" {first} is covered by {listed(first.covered_by)}, for example. But the last of those"
            " may move onto it whole, if its bottom card fits."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        covers = table.covering(drop.target)
        if covers == [drop.source]:
            return f"{drop.source} covers {drop.target}, so only the whole pile may move there."
        return f"{drop.card} cannot go to {drop.target}, which is covered by {listed(covers)}."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"{table.top(pile)} is covered by {listed(table.covering(pile))}."


class NoGroupsInSpaces(Word):
    """A space takes one card, and never a group."""

    said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (Forbid(pile, least=2, space=True) for pile in self.select(piles))

    def sentence(self, piles: Piles) -> str:
        return "It never takes a group."

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{span(drop.cards)} cannot go to {drop.target}: a space takes only one card."


class ChooseBase(Word):
    """Until `f1` has a card, the only legal move is from one of the `sources` to there."""

    said_with = "opening"

    def __init__(self, *, sources: str) -> None:
        super().__init__()
        self.sources = sources

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (first,), sources = self.select(piles, "f1"), self.select(piles, self.sources)
        unchosen = Empty([first])
        yield ForbidDeal(unchosen)
        for pile in piles:
            yield Forbid(pile, set(piles) - set(sources) if pile is first else None, when=unchosen)

    def sentence(self, piles: Piles) -> str:
        sources = called(self.select(piles, self.sources), piles)
        return f"First choose the base rank, by moving a card from {sources} to f1."

    def refusal(self, table: Table, drop: Drop) -> str:
        return self.deal_refusal(table)

    def deal_refusal(self, table: Table) -> str:
        choices = pile_ranges(pile for pile in table.select(self.sources) if table[pile])
        return f"First choose the base rank, by moving one of {choices} to f1."


class WaitUntilEmpty(Word):
    """No card comes to these piles from the `sources` until the piles named `empty` are empty.

    With `spaces`, that holds only for filling a space.
    """

    said_with = "start"

    def __init__(self, piles: str, *, sources: str, empty: str, spaces: bool = False) -> None:
        super().__init__(piles)
        self.sources, self.empty, self.spaces = sources, empty, spaces

    def lower(self, piles: Piles) -> Iterator[Clause]:
        sources, too_soon = self.select(piles, self.sources), ~Empty(self.select(piles, self.empty))
        for pile in self.select(piles):
            yield Forbid(pile, sources, space=self.spaces or None, when=too_soon)

    def sentence(self, piles: Piles) -> str:
        sources, empty = self.select(piles, self.sources), self.select(piles, self.empty)
        if all(self.speaks_for(pile.kind) for pile in self.select(piles)):
            return (
                f"Cards come here only from {called(sources, piles)}, and only once"
                f" {are_empty(empty, piles)}."
            )
        return (
            f"A card {'fills a space' if self.spaces else 'comes here'} from"
            f" {called(sources, piles)} only once {are_empty(empty, piles)}."
        )

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        same = kind.sources == self.sources and not kind.start_sources and not self.spaces
        return ["sources"] if same else []


class KeepBottom(Word):
    """The bottom card never leaves."""

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["start"] if kind.laid_out and isinstance(kind.start, Rank) else []

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for source in self.select(piles):
            alone = CardCount([source]).exactly(1)
            for target in piles:
                if source in target.sources | target.start_sources:
                    yield Forbid(target, [source], when=alone)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot leave {drop.source}: the bottom card there stays."


class StartInOrder(Word):
    """Of some piles, only the first that is empty may be started."""

    said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for place, pile in enumerate(own[1:], 1):
            yield Forbid(pile, space=True, when=PilesInUse(own[:place]).at_most(place - 1))

    def sentence(self, piles: Piles) -> str:
        return f"Only the first empty {self.select(piles)[0].kind.noun} may be started."

    def refusal(self, table: Table, drop: Drop) -> str:
        first = table.spaces(self.piles)[0]
        return f"{drop.card} starts the first empty {first.kind.noun}, {first}."
