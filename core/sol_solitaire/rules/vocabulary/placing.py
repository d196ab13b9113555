"""Words that refuse a card which would fit: for where it comes from, or for want of room."""

from collections.abc import Iterator, Sequence

from sol_solitaire.model.cards import EVERY_CARD, Rank, of_rank
from sol_solitaire.model.phrases import capitalised, counted, listed, one
from sol_solitaire.rules.primitives.clauses import (
    Capacity,
    Clause,
    Forbid,
    ForbidDeal,
    Lock,
    OneAtATime,
)
from sol_solitaire.rules.primitives.conditions import Empty, PilesInUse
from sol_solitaire.rules.table import Drop, Pile, Piles, Table, pile_ranges
from sol_solitaire.rules.vocabulary.building import never_played
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.word import Word


class Sources(Keyword):
    """`sources=` and `start_sources=`: the piles that cards may come from."""

    term = "sources"

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        for space, allowed in ((False, pile.sources), (True, pile.start_sources)):
            if len(allowed) < len(piles):
                yield Forbid(pile, frozenset(piles) - allowed, space=space)

    def describe(self, piles: Piles) -> str:
        only = piles.select(self.kind.sources)
        which = "Once it has a card, cards" if self.kind.start_sources else "Cards"
        return f"{which} come only from {pile_ranges(only, 'or')}." if only else ""

    def refusal(self, table: Table, drop: Drop) -> str:
        source, target, _, onto = drop
        sources = target.sources if onto else target.start_sources
        allowed = pile_ranges([pile for pile in table.piles if pile in sources], "or")
        taker = target if onto else f"the empty {target}"
        return f"{drop.card} cannot come from {source}: {taker} takes only from {allowed}."


class Holding(Keyword):
    """`capacity=`: the most cards that a pile holds."""

    term = "capacity"

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if (most := self.kind.capacity) is not None:
            # A card that makes a pair leaves at once, so a full pile still takes it.
            yield Forbid(pile, least=most + 1) if self.kind.removes_pairs else Capacity(pile, most)

    def describe(self, piles: Piles) -> str:
        kind = self.kind
        if not kind.capacity or kind.home:
            return ""
        return f"A {kind.noun} holds at most {counted(kind.capacity, 'card')}."

    def refusal(self, table: Table, drop: Drop) -> str:
        most, target = self.kind.capacity or 0, drop.target
        if len(table[target]) < most or self.kind.removes_pairs:
            return f"{target} holds at most {counted(most, 'card')}."
        held = f"already holds {drop.onto}" if most == 1 else "is full"
        return never_played(drop) or f"{drop.card} cannot go to {target}, which {held}."


class Grouping(Keyword):
    """`takes_groups`: whether several cards may land at once."""

    term = "takes_groups"

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if not self.kind.takes_groups:
            yield OneAtATime(pile)

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.target} takes one card at a time."


class Covering(Keyword):
    """`covered_by=`: a pile is out of play until those that cover it are empty."""

    term = "covered_by"

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        if pile.covered_by:
            yield Lock(pile, ~Empty(pile.covered_by))

    def describe(self, piles: Piles) -> str:
        covers = self.kind.covered_by
        return "A card is free once the cards that cover it are gone." if covers else ""

    def refusal(self, table: Table, drop: Drop) -> str:
        covers = listed(table.covering(drop.target))
        return f"{drop.card} cannot go to {drop.target}, which is covered by {covers}."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"{table.top(pile)} is covered by {listed(table.covering(pile))}."


class Reach(Word):
    """Within a line of piles, a move goes only so many places to the `left`."""

    in_brief = True

    def __init__(self, piles: str, *, left: Sequence[int]) -> None:
        super().__init__(piles)
        self.left = left

    def lower(self, piles: Piles) -> Iterator[Clause]:
        line = self.select(piles)
        for target in line:
            yield Forbid(target, (p for p in line if p.number - target.number not in self.left))

    def sentence(self, piles: Piles) -> str:
        places = "place" if list(self.left) == [1] else "places"
        return f"A pile moves {listed(self.left, 'or')} {places} left."

    def refusal(self, table: Table, drop: Drop) -> str:
        distance = drop.source.number - drop.target.number
        where = f"{counted(distance, 'place')} away" if distance > 0 else "to the right"
        fits = f"matches {drop.onto}" if drop.onto else f"fits {drop.target}"
        return f"{drop.card} {fits}, but it is {where}. {self.sentence(table.piles)}"


class OwnColumn(Word):
    """A started pile takes cards only from the pile `below` it, which has the same number.

    Cards of the `exempt` ranks come from any pile.
    """

    def __init__(self, piles: str, *, below: str, exempt: Sequence[Rank] = ()) -> None:
        super().__init__(piles)
        self.below, self.exempt = below, exempt

    def lower(self, piles: Piles) -> Iterator[Clause]:
        bound = EVERY_CARD.difference(*map(of_rank, self.exempt))
        for target in self.select(piles):
            others = (p for p in self.select(piles, self.below) if p.number != target.number)
            yield Forbid(target, others, cards=bound, space=False)

    def sentence(self, piles: Piles) -> str:
        top, below = self.select(piles)[-1], self.select(piles, self.below)[-1]
        ranks = listed(f"{rank.word}s" for rank in self.exempt)
        return (
            f"Once started, a {top.kind.noun} takes cards only from the pile below it:"
            f" {top} from {below.letter}{top.number}."
            + f" {capitalised(ranks)} are exempt: they come from any pile."
            * bool(self.exempt)
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        card, target = drop.card, drop.target
        own = f"{target.letter}{drop.source.number}"
        return (
            f"{card} fits {target}, but {one(card.rank)} goes only to the {target.kind.noun}"
            " above its pile" + (f", which is {own}." if own in table.piles else ".")
        )


class StartInOrder(Word):
    """Of some piles, only the first that is empty may be started."""

    def __init__(self, piles: str) -> None:
        super().__init__(piles)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for place, pile in enumerate(own[1:], 1):
            yield Forbid(pile, space=True, when=PilesInUse(own[:place]).at_most(place - 1))

    def sentence(self, piles: Piles) -> str:
        return f"Only the first empty {self.select(piles)[0].kind.noun} may be started."

    def refusal(self, table: Table, drop: Drop) -> str:
        first = table.spaces(self.piles)[0]
        return f"{drop.card} starts the first empty {first.kind.noun}, {first}."


class ChooseBase(Word):
    """Until `f1` has a card, the only legal move is from one of the `sources` to there."""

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
        sources = pile_ranges(self.select(piles, self.sources), "or")
        return f"Your first move chooses the base rank, by playing on f1 a card from {sources}."

    def refusal(self, table: Table, drop: Drop) -> str:
        return self.deal_refusal(table)

    def deal_refusal(self, table: Table) -> str:
        choices = pile_ranges(pile for pile in table.select(self.sources) if table[pile])
        return f"First choose the base rank, by moving one of {choices} to f1."
