"""The clauses that a game's rules come to. Each says one thing, of one pile or of the game."""

from collections.abc import Iterable, Sequence

from sol_solitaire.model.cards import WITH_JOKER, Card
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.primitives.conditions import ALWAYS, NO_LIMIT, Condition, Look, Measure
from sol_solitaire.rules.primitives.effects import Effect
from sol_solitaire.rules.table import Drop, Pile, Table


class Clause:
    """What a word lowers to. The kinds of clause are fixed, and are those of this module."""


class PileClause(Clause):
    """A clause about one pile."""

    def __init__(self, pile: Pile) -> None:
        self.pile = pile


class Lifts(PileClause):
    """Its top card may be picked up, and so may any group on top that follows `run`.

    With `whole`, a group must be the whole pile, and with `unbroken` the whole run. A card that
    `breaks` gives can only be a group's lowest. Only a pile's first `Lifts` counts.
    """

    def __init__(
        self,
        pile: Pile,
        run: Build | None = None,
        *,
        whole: bool = False,
        unbroken: bool = False,
        breaks: Look | None = None,
    ) -> None:
        self.pile, self.run, self.whole = pile, run, whole
        self.unbroken, self.breaks = unbroken, breaks


class LiftsOneSort(PileClause):
    """A group leaves it only if the whole of it follows one of the `runs`."""

    def __init__(self, pile: Pile, runs: Sequence[Build]) -> None:
        self.pile, self.runs = pile, tuple(runs)


class Pin(PileClause):
    """While a condition holds, the player can take no card from it."""

    def __init__(self, pile: Pile, when: Condition = ALWAYS) -> None:
        self.pile, self.when = pile, when


class Takes(PileClause):
    """It wants these cards while it is a `space`, or else while it has cards."""

    def __init__(
        self, pile: Pile, cards: Iterable[Card] | Look, *, space: bool, when: Condition = ALWAYS
    ) -> None:
        self.pile, self.space, self.when = pile, space, when
        self.cards = cards if isinstance(cards, Look) else frozenset(cards)


class Narrows(PileClause):
    """Of the cards that its `Takes` name, it wants only those that a look gives too."""

    def __init__(self, pile: Pile, look: Look, when: Condition = ALWAYS) -> None:
        self.pile, self.look, self.when = pile, look, when


class ActsAsSpace(PileClause):
    """Whatever it holds, it wants what it would as a space."""


class Capacity(PileClause):
    """It holds no more than so many cards."""

    def __init__(self, pile: Pile, most: int) -> None:
        self.pile, self.most = pile, most


class OneAtATime(PileClause):
    """No group lands on it."""


class Beneath(PileClause):
    """A move lands on it only if that leaves all the `covers` empty."""

    def __init__(self, pile: Pile, covers: Iterable[Pile]) -> None:
        self.pile, self.covers = pile, frozenset(covers)

    def refuses(self, table: Table, drop: Drop) -> bool:
        """Whether some cover would still have a card."""
        return any(len(table[p]) > len(drop.cards) * (p is drop.source) for p in self.covers)


class Lock(PileClause):
    """While a condition holds it wants no card, and unless `lifting` is False it gives none."""

    def __init__(self, pile: Pile, when: Condition = ALWAYS, *, lifting: bool = True) -> None:
        self.pile, self.when, self.lifting = pile, when, lifting


class Forbid(PileClause):
    """A move onto it is refused, though it wants the card, if everything given here is so.

    The move comes from one of `sources`, its lowest card is one of `cards`, it has from `least` to
    `most` cards, the pile is a `space` or is not, and the condition holds.
    """

    def __init__(
        self,
        pile: Pile,
        sources: Iterable[Pile] | None = None,
        *,
        cards: Iterable[Card] = WITH_JOKER,
        least: int = 1,
        most: int = NO_LIMIT,
        space: bool | None = None,
        when: Condition = ALWAYS,
    ) -> None:
        self.pile, self.sources = pile, None if sources is None else frozenset(sources)
        self.cards, self.least, self.most = frozenset(cards), least, most
        self.space, self.when = space, when

    def covers(self, table: Table, drop: Drop) -> bool:
        """Whether it refuses this move."""
        return (
            (self.sources is None or drop.source in self.sources)
            and self.space in (None, drop.onto is None)
            and drop.card in self.cards
            and self.least <= len(drop.cards) <= self.most
            and self.when.holds(table)
        )


class Supermove(PileClause):
    """A group leaves it only if it could go card by card, by way of some empty piles.

    One of the `cells` can hold a card on the way, and one of the `spaces` a part of the group.
    Either counts only for cards that it would take, and could pass on to the target. Cards
    that follow the build `unit` travel as one, and then only piles that take them all count.
    """

    def __init__(
        self, pile: Pile, cells: Iterable[Pile], spaces: Iterable[Pile], unit: Build | None = None
    ) -> None:
        self.pile, self.cells, self.spaces = pile, frozenset(cells), frozenset(spaces)
        self.unit = unit


class Receive(PileClause):
    """A move onto it has these effects in place of the usual one. The first that holds is used."""

    def __init__(self, pile: Pile, effects: Sequence[Effect], when: Condition = ALWAYS) -> None:
        self.pile, self.effects, self.when = pile, tuple(effects), when


class TurnsUp(PileClause):
    """A face-down card on top of it turns up by itself."""

    def __init__(self, pile: Pile, when: Condition = ALWAYS) -> None:
        self.pile, self.when = pile, when


class Settle(PileClause):
    """These effects happen by themselves at the pile's turn, until nothing changes anywhere."""

    def __init__(self, pile: Pile, effects: Sequence[Effect], when: Condition = ALWAYS) -> None:
        self.pile, self.effects, self.when = pile, tuple(effects), when


class Deal(Clause):
    """What `deal` does. The first whose `when` holds is used, and is legal if `only_if` holds."""

    def __init__(
        self, effects: Sequence[Effect], when: Condition = ALWAYS, only_if: Condition = ALWAYS
    ) -> None:
        self.effects, self.when, self.only_if = tuple(effects), when, only_if


class ForbidDeal(Clause):
    """`deal` is refused while a condition holds."""

    def __init__(self, when: Condition) -> None:
        self.when = when


class Win(Clause):
    """The game is won when a condition holds. `progress` is higher nearer that."""

    def __init__(self, when: Condition, progress: Measure) -> None:
        self.when, self.progress = when, progress
