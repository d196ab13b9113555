"""Reading primitives for what they mean, so that two ways of writing one rule come out equal."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import cache, reduce
from inspect import signature
from typing import NamedTuple

from sol_solitaire import Build, Card, Game, Pile
from sol_solitaire import primitives as p
from sol_solitaire.tools import overrides

KNOWN = {
    *(p.Lifts, p.Takes, p.Narrows, p.ActsAsSpace, p.Capacity, p.OneAtATime, p.Lock, p.Forbid),
    *(p.Supermove, p.Receive, p.TurnsUp, p.Settle, p.Deal, p.ForbidDeal, p.Win),
    *(p.LiftsOneSort, p.Pin, p.Beneath, p.Slide, p.IfFrom),
    *(p.Empty, p.Shows, p.Between, p.AllOf, p.AnyOf, p.Not, p.Look),
    *(p.Total, p.CardCount, p.FaceDownCount, p.PilesInUse, p.RedealsLeft, p.InOrder, p.Links),
    *(p.Transfer, p.Tuck, p.CloseUp, p.TakeRun, p.Spread, p.Gather, p.Rearrange, p.UseRedeal, p.If),
}
"""The primitives that the proofs allow for. A game with any other gets no pruning."""

_PRIMITIVES = (p.Clause, p.Condition, p.Measure, p.Effect, p.Look)


def parts_of(whole: object) -> Iterator[object]:
    """A primitive and all that is inside it, down to its piles, builds and sets of cards."""
    yield whole
    if isinstance(whole, _PRIMITIVES):
        yield from parts_of(tuple(vars(whole).values()))
    elif isinstance(whole, tuple | frozenset) and not _is_cards(whole):
        for each in whole:
            yield from parts_of(each)


def piles_in(whole: object) -> set[Pile]:
    """The piles that a primitive, or its form, names."""
    return {part for part in parts_of(whole) if isinstance(part, Pile)}


def is_known(part: object) -> bool:
    """Whether a part is just what it seems. A subclass, or another field, could mean anything."""
    if isinstance(part, Build):
        return not overrides(part) - {"fits"}
    if isinstance(part, _PRIMITIVES):
        sort: type = type(part)
        return sort in KNOWN and vars(part).keys() == _fields_of(sort)
    return not (isinstance(part, frozenset) and _is_cards(part)) or all(c.face_up for c in part)


def disturbed_by(part: object) -> tuple[object, ...]:
    """The piles that a part may take cards from, or put cards under."""
    match part:
        case p.Lifts(pile=pile) | p.Transfer(source=pile) | p.Spread(source=pile):
            return (pile,)
        case p.CloseUp(piles=piles) | p.Gather(piles=piles) | p.TakeRun(sources=piles):
            return piles
        case p.Tuck() | p.Slide():
            return part.source, part.target
        case p.Rearrange():
            return *part.sources, *part.targets
    return ()


class Needs(NamedTuple):
    """A condition as separate demands, all of which must be met."""

    empty: frozenset[Pile] = frozenset()
    occupied: frozenset[frozenset[Pile]] = frozenset()
    """Each of these groups of piles must hold a card."""
    other: tuple[p.Condition, ...] = ()

    @staticmethod
    def cards_in(*piles: Pile) -> "Needs":
        """That some piles have a card between them."""
        return Needs(occupied=frozenset([frozenset(piles)]))

    @staticmethod
    def no_cards_in(*piles: Pile) -> "Needs":
        """That some piles are all empty."""
        return Needs(empty=frozenset(piles))

    def plus(self, more: "Needs") -> "Needs":
        """The demands of both."""
        return Needs(
            self.empty | more.empty, self.occupied | more.occupied, self.other + more.other
        )


NOTHING = Needs()
"""What a condition that always holds needs."""


class Forms:
    """The meanings of one game's primitives, given what stays the same from some position on."""

    def __init__(
        self, game: Game, anchored: frozenset[Pile], looks: Mapping[p.Look, frozenset[Card]]
    ) -> None:
        self.game, self.cards = game, frozenset(game.rules.pack)
        self.anchored = anchored
        """Piles whose bottom card is sure to stay where it is."""
        self._looks = looks
        """What each look at a bottom card gives at present."""
        self._builds: dict[Build, Build | None] = {}
        self._by_relation: dict[Hashable, Build] = {}

    def build(self, build: Build | None) -> Build | None:
        """One build for all that pair the pack's cards alike, or None for one that pairs none."""
        if build and build not in self._builds:
            relation = tuple(build.followers(card) & self.cards for card in self.cards)
            first = self._by_relation.setdefault(relation, build)
            self._builds[build] = first if any(relation) else None
        return build and self._builds[build]

    def fixed_cards(self, cards: frozenset[Card] | p.Look) -> frozenset[Card] | None:
        """Those of the pack that a set or a look stands for, or None if that can change."""
        if not isinstance(cards, p.Look):
            return cards & self.cards
        return self.present_cards(cards) if cards.pile in self.anchored else None

    def present_cards(self, look: p.Look) -> frozenset[Card] | None:
        """Those that a look at a bottom card gives for now."""
        return self._looks[look] & self.cards if look in self._looks else None

    def needs(self, condition: p.Condition) -> Needs | None:
        """What a condition demands, or None if it can never hold."""
        needs = self._demands(condition)
        if needs is None or needs.empty & self.anchored or frozenset() in needs.occupied:
            return None
        open_ = (piles for piles in needs.occupied if piles.isdisjoint(self.anchored))
        return needs._replace(occupied=frozenset(open_))

    def form(self, part: object) -> Hashable:
        """A value that is equal for primitives which say the same thing."""
        match part:
            case p.Condition():
                needs = self.needs(part)
                return needs and (
                    needs.empty,
                    needs.occupied,
                    frozenset(map(self._fields, needs.other)),
                )
            case p.Takes() if (cards := self.fixed_cards(part.cards)) is not None:
                return p.Takes, part.pile, part.space, self.form(part.when), cards
            case p.Total():
                sides = (Counter(map(self.form, side)) for side in (part.added, part.taken))
                return p.Total, *(frozenset(side.items()) for side in sides)
            case p.Win():
                return p.Win, self.form(part.when)  # Its progress only guides a search.
            case p.Clause() | p.Measure() | p.Effect() | p.Look():
                return self._fields(part)
            case Build():
                return self.build(part)
            case tuple():
                return tuple(map(self.form, part))
            case frozenset() if _is_cards(part):
                return part & self.cards
        return part

    def _fields(self, primitive: object) -> Hashable:
        if isinstance(primitive, p.AnyOf):
            return p.AnyOf, frozenset(map(self.form, primitive.conditions))
        return type(primitive), *map(self.form, vars(primitive).values())

    def _demands(self, condition: p.Condition) -> Needs | None:
        match condition:
            case p.Empty():
                return Needs(condition.piles)
            case p.AllOf():
                each = [self.needs(part) for part in condition.conditions]
                return None if None in each else reduce(Needs.plus, filter(None, each), NOTHING)
            case p.Not():
                inner = self.needs(condition.condition)
                if inner is None:
                    return NOTHING
                if not inner.occupied and not inner.other:
                    return Needs.cards_in(*inner.empty)
                if len(inner.occupied) == 1 and not inner.empty and not inner.other:
                    return Needs(next(iter(inner.occupied)))
            case p.Between(measure=p.CardCount(piles=piles) | p.PilesInUse(piles=piles)):
                counts_cards = isinstance(condition.measure, p.CardCount)
                full = len(self.game.rules.pack) if counts_cards else len(piles)
                least, most = max(condition.least, 0), min(condition.most, full)
                if least == most == 0:
                    return Needs(piles)
                if least == most == full and counts_cards:
                    return Needs(frozenset(self.game.piles) - piles)
                if least == most == full:
                    return Needs(occupied=frozenset(frozenset([pile]) for pile in piles))
                if (least, most) == (1, full):
                    return Needs.cards_in(*piles)
        return Needs(other=(condition,))


def _is_cards(items: tuple[object, ...] | frozenset[object]) -> bool:
    return isinstance(items, frozenset) and isinstance(next(iter(items), None), Card)


@cache
def _fields_of(primitive: type) -> set[str]:
    return set(signature(primitive).parameters)
