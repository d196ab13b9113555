"""Reading a table: measures give a number, conditions a yes or no, and a look some cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from sol_solitaire.model.cards import NO_CARDS, Card
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.table import Pile, Table

NO_LIMIT = 2**20


class Measure(ABC):
    """A number that is read from the table. Measures can be added and subtracted."""

    @abstractmethod
    def of(self, table: Table) -> int:
        """Its value now."""

    def at_least(self, number: int) -> Condition:
        """The condition that it is that number or more."""
        return Between(self, number, NO_LIMIT)

    def at_most(self, number: int) -> Condition:
        """The condition that it is that number or less."""
        return Between(self, -NO_LIMIT, number)

    def exactly(self, number: int) -> Condition:
        """The condition that it is that number."""
        return Between(self, number, number)

    def __add__(self, other: Measure) -> Measure:
        return Total([self, other])

    def __sub__(self, other: Measure) -> Measure:
        return Total([self], [other])


class Total(Measure):
    """The sum of some measures, less the sum of others."""

    def __init__(self, added: Iterable[Measure], taken: Iterable[Measure] = ()) -> None:
        self.added, self.taken = tuple(added), tuple(taken)

    def of(self, table: Table) -> int:
        return sum(m.of(table) for m in self.added) - sum(m.of(table) for m in self.taken)


class CardCount(Measure):
    """How many cards some piles hold in all."""

    def __init__(self, piles: Iterable[Pile]) -> None:
        self.piles = frozenset(piles)

    def of(self, table: Table) -> int:
        return sum(len(table[pile]) for pile in self.piles)


class FaceDownCount(Measure):
    """How many of their cards lie face down."""

    def __init__(self, piles: Iterable[Pile]) -> None:
        self.piles = frozenset(piles)

    def of(self, table: Table) -> int:
        return sum(not card.face_up for pile in self.piles for card in table[pile])


class PilesInUse(Measure):
    """How many of the piles have a card."""

    def __init__(self, piles: Iterable[Pile]) -> None:
        self.piles = frozenset(piles)

    def of(self, table: Table) -> int:
        return sum(1 for pile in self.piles if table[pile])


class RedealsLeft(Measure):
    """How many redeals are left. Where they are not counted, it is a very large number."""

    def of(self, table: Table) -> int:
        return NO_LIMIT if table.redeals is None else min(table.redeals, NO_LIMIT)


class InOrder(Measure):
    """How many cards follow a build from one of the `first` cards, up to `most`.

    The piles are read one after another, each from its bottom. An empty pile ends the count.
    """

    def __init__(
        self, piles: Sequence[Pile], first: Iterable[Card], build: Build, most: int = NO_LIMIT
    ) -> None:
        self.piles, self.first, self.build, self.most = tuple(piles), frozenset(first), build, most

    def of(self, table: Table) -> int:
        count, wanted = 0, self.first
        for pile in self.piles:
            if not table[pile]:
                break
            for card in table[pile]:
                if card not in wanted or count == self.most:
                    return count
                count, wanted = count + 1, self.build.followers(card)
        return count


class Links(Measure):
    """How many cards follow the one before them by a build, read as `InOrder` reads them.

    No link reaches across an empty pile.
    """

    def __init__(self, piles: Sequence[Pile], build: Build) -> None:
        self.piles, self.build = tuple(piles), build

    def of(self, table: Table) -> int:
        cards = (card for pile in self.piles for card in table[pile] or [None])
        return sum(card in self.build.followers(below) for below, card in pairwise(cards) if below)


class Condition(ABC):
    """Something that is true of a table or not. Conditions combine with `&`, `|` and `~`."""

    @abstractmethod
    def holds(self, table: Table) -> bool:
        """Whether it is true now."""

    def __and__(self, other: Condition) -> Condition:
        return AllOf([self, other])

    def __or__(self, other: Condition) -> Condition:
        return AnyOf([self, other])

    def __invert__(self) -> Condition:
        return Not(self)


class Empty(Condition):
    """Every one of the piles is empty."""

    def __init__(self, piles: Iterable[Pile]) -> None:
        self.piles = frozenset(piles)

    def holds(self, table: Table) -> bool:
        cards = table._cards
        for pile in self.piles:  # noqa: SIM110 (this runs many times for each move)
            if cards[pile.index]:
                return False
        return True


class Shows(Condition):
    """The top card of a pile is face up, and is one of `cards`."""

    def __init__(self, pile: Pile, cards: Iterable[Card]) -> None:
        self.pile, self.cards = pile, frozenset(cards)

    def holds(self, table: Table) -> bool:
        return table.top(self.pile) in self.cards


class Between(Condition):
    """A measure is from `least` to `most`."""

    def __init__(self, measure: Measure, least: int, most: int) -> None:
        self.measure, self.least, self.most = measure, least, most

    def holds(self, table: Table) -> bool:
        return self.least <= self.measure.of(table) <= self.most


class AllOf(Condition):
    """Every one of some conditions holds. They are tried in order."""

    def __init__(self, conditions: Iterable[Condition]) -> None:
        self.conditions = tuple(conditions)

    def holds(self, table: Table) -> bool:
        return all(each.holds(table) for each in self.conditions)


class AnyOf(Condition):
    """At least one of some conditions holds."""

    def __init__(self, conditions: Iterable[Condition]) -> None:
        self.conditions = tuple(conditions)

    def holds(self, table: Table) -> bool:
        return any(each.holds(table) for each in self.conditions)


class Not(Condition):
    """A condition does not hold."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, table: Table) -> bool:
        return not self.condition.holds(table)


ALWAYS: Condition = Empty(())
NEVER: Condition = Not(ALWAYS)


class Place(Enum):
    """Which of a pile's cards a look is at."""

    TOP = auto()
    SECOND = auto()
    BOTTOM = auto()
    ANY = auto()


_SLICES = {
    Place.TOP: slice(-1, None),
    Place.SECOND: slice(-2, -1),
    Place.BOTTOM: slice(1),
    Place.ANY: slice(None),
}


class Look:
    """The cards that a build lets go on a card of some pile. If it has no such card, none."""

    def __init__(self, pile: Pile, build: Build, place: Place = Place.TOP) -> None:
        self.pile, self.build, self.place = pile, build, place

    def cards(self, table: Table) -> frozenset[Card]:
        """Those cards, as the table lies now."""
        cards = table._cards[self.pile.index]
        if cards and self.place is Place.TOP:
            return self.build.followers(cards[-1])
        return NO_CARDS.union(*map(self.build.followers, cards[_SLICES[self.place]]))
