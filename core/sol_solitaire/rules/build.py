"""Builds: which card may go on which."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cached_property

from sol_solitaire.model.cards import EVERY_CARD, JOKER, WITH_JOKER, Card, Cards, Rank
from sol_solitaire.model.errors import RulesError
from sol_solitaire.rules.overrides import overridable


class SuitRule(Enum):
    """How the suits of two neighbouring cards must relate."""

    ANY_SUIT = "in any suit"
    SAME_SUIT = "in suit"
    ALTERNATING_COLOURS = "in alternating colours"
    SAME_COLOUR = "in one colour"
    OTHER_SUIT = "in any suit but the same"


ANY_SUIT = SuitRule.ANY_SUIT
SAME_SUIT = SuitRule.SAME_SUIT
ALTERNATING_COLOURS = SuitRule.ALTERNATING_COLOURS

_SUITS_FIT: dict[SuitRule, Callable[[Card, Card], bool]] = {
    ANY_SUIT: lambda below, card: True,
    SAME_SUIT: lambda below, card: below.suit is card.suit,
    ALTERNATING_COLOURS: lambda below, card: below.red != card.red,
    SuitRule.SAME_COLOUR: lambda below, card: below.red == card.red,
    SuitRule.OTHER_SUIT: lambda below, card: below.suit is not card.suit,
}


@overridable
class Build(ABC):
    """Which card may go on which. For an odd build, subclass it with `words` and `fits`.

    >>> Build.down(SAME_SUIT, wrap=True).fits(Card.parse("AS"), Card.parse("KS"))
    True
    """

    words: str
    """Completes the sentence "Cards go ...": `down in suit`, `in pairs of the same rank`."""
    removes_pairs: bool = False
    """Whether a card that fits leaves for the discard pile, with the one below it."""
    with_jokers: bool = False
    """Whether `fits` is asked about a joker. If not, it goes on nothing, and takes nothing."""

    @abstractmethod
    def fits(self, below: Card, card: Card) -> bool:
        """Whether `card` may go on `below`. It must depend on the two cards alone."""

    @staticmethod
    def up(
        suits: SuitRule, *, wrap: bool = False, step: int = 1, ranks: Sequence[Rank] = tuple(Rank)
    ) -> Build:
        """Each card `step` places later in `ranks`. With `wrap`, the first follows the last."""
        return Ladder(_direction(step), [step], suits, wrap, ranks)

    @staticmethod
    def down(
        suits: SuitRule, *, wrap: bool = False, step: int = 1, ranks: Sequence[Rank] = tuple(Rank)
    ) -> Build:
        """Each card `step` places earlier in `ranks`."""
        return Ladder(_direction(-step), [-step], suits, wrap, ranks)

    @staticmethod
    def up_or_down(suits: SuitRule, *, wrap: bool = False) -> Build:
        """Each card one rank higher or lower. The direction may change at any card."""
        return Ladder("up or down", [1, -1], suits, wrap, tuple(Rank))

    @staticmethod
    def anything() -> Build:
        """Any card on any other."""
        return Anything()

    @staticmethod
    def pairs(total: int) -> Build:
        """Two cards whose ranks add up to `total` both go to the discard pile."""
        return Pairs(total)

    def wild(self) -> Build:
        """This build, but a joker goes on any card, and any card on a joker."""
        return Wild(self)

    def __or__(self, other: Build) -> Build:
        """A card goes on another by either build."""
        return Either(self, other)

    def followers(self, below: Card) -> frozenset[Card]:
        """Every card that may go on this one. Nothing goes on a face-down card."""
        try:
            return self._followers[below]
        except KeyError:
            known = WITH_JOKER if self.with_jokers else EVERY_CARD
            fitting = (card for card in known if self.fits(below, card)) if below in known else ()
            return self._followers.setdefault(below, frozenset(fitting))

    def run_length(self, cards: Cards) -> int:
        """How many cards at the top of a pile follow this build."""
        length = 1 if cards and cards[-1].face_up else 0
        while 0 < length < len(cards) and cards[-length] in self.followers(cards[-length - 1]):
            length += 1
        return length

    @cached_property
    def _followers(self) -> dict[Card, frozenset[Card]]:
        return {}


def _direction(step: int) -> str:
    if step == 0:
        return "by equal rank"
    way = "up" if step > 0 else "down"
    return way if abs(step) == 1 else f"{way} by {abs(step)}s"


class Ladder(Build):
    """A build that steps through the ranks."""

    def __init__(
        self,
        direction: str,
        steps: Sequence[int],
        suits: SuitRule,
        wrap: bool,
        ranks: Sequence[Rank],
    ) -> None:
        if not isinstance(suits, SuitRule):
            raise RulesError(
                f"A build needs SAME_SUIT, ALTERNATING_COLOURS or ANY_SUIT, not {suits!r}."
            )
        self.words = f"{direction} {suits.value}"
        ranks, wrap = tuple(map(Rank, ranks)), bool(wrap)
        self.steps, self.suits, self.wrap, self.ranks = tuple(steps), suits, wrap, ranks
        self._rungs = {
            (rank, ranks[(place + step) % len(ranks)])
            for place, rank in enumerate(ranks)
            for step in steps
            if wrap or 0 <= place + step < len(ranks)
        }

    def fits(self, below: Card, card: Card) -> bool:
        return (below.rank, card.rank) in self._rungs and _SUITS_FIT[self.suits](below, card)


class Anything(Build):
    """A build with no conditions."""

    words = "in any order"
    with_jokers = True

    def fits(self, below: Card, card: Card) -> bool:
        return True


class Relation(Build):
    """A build made from a function of two cards: the one below, and the one that goes on it."""

    def __init__(
        self, words: str, test: Callable[[Card, Card], bool], *, with_jokers: bool = False
    ) -> None:
        self.words, self._test, self.with_jokers = words, test, with_jokers

    def fits(self, below: Card, card: Card) -> bool:
        return self._test(below, card)


class Wild(Build):
    """A build in which a joker goes on any card, and any card on a joker."""

    with_jokers = True

    def __init__(self, build: Build) -> None:
        self.words, self.build = f"{build.words}, with jokers wild", build
        self.removes_pairs = build.removes_pairs

    def fits(self, below: Card, card: Card) -> bool:
        return JOKER in (below, card) or self.build.fits(below, card)


class Either(Build):
    """Two builds, of which a card need fit only one."""

    def __init__(self, first: Build, second: Build) -> None:
        if first.removes_pairs or second.removes_pairs:
            raise RulesError("Builds that remove pairs cannot be joined with |. Subclass Build.")
        self.words, self.builds = f"{first.words}, or {second.words}", (first, second)
        self.with_jokers = first.with_jokers or second.with_jokers

    def fits(self, below: Card, card: Card) -> bool:
        return any(card in build.followers(below) for build in self.builds)


class Pairs(Build):
    """A build that removes both cards."""

    removes_pairs = True

    def __init__(self, total: int) -> None:
        self.words = f"in pairs that add up to {total}"
        self.total = total

    def fits(self, below: Card, card: Card) -> bool:
        return below.rank + card.rank == self.total
