"""The table: its kinds of pile, its piles and their cards. Each refers to the others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar, NamedTuple, NoReturn, Protocol

from sol_solitaire.model.cards import EVERY_CARD, JOKER, WITH_JOKER, Card, Cards, Rank, Suit
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.moves import Action, Step
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.position import Indexes, Position, selected
from sol_solitaire.model.shuffle import redeal_seed, shuffled
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.overrides import overridable
from sol_solitaire.rules.terms import Layout, Lift, Start

_LETTER_ORDER = "swrcgftx"
_NUMBERED_ONLY_IF_SEVERAL = "swrx"


@overridable
@dataclass(eq=False, repr=False)
class PileKind:
    """Some piles that play alike.

    Its methods run the clauses that its keywords and the game's words lower to. For a rule that no
    word can say, subclass a kind and override `check_lift`, `check_drop`, `receive` or `settle`.
    The subclass's docstring goes on the game's rules page.
    """

    letter: ClassVar[str]
    noun: ClassVar[str] = "pile"
    home: ClassVar[bool] = False
    """Cards here count towards the win."""
    out_of_play: ClassVar[bool] = False
    takes_groups: ClassVar[bool] = False
    replaces: ClassVar[Sequence[str]] = ()
    """The keywords whose sentences its overrides make untrue, so the rules page leaves them out."""
    hides_if_squared: ClassVar[bool] = False
    """Whether, with `Layout.SQUARED`, the player may see only the top card."""

    count: int = 1
    build: Build | None = None
    _: KW_ONLY
    cards: int | Sequence[int] = 0
    face_down: bool | int | Sequence[int] = False
    turns_up: bool = True
    laid_out: bool | Suit = False
    to_bottom: Rank | None = None
    lift: Lift = Lift.TOP
    run: Build | None = None
    start: Rank | Start = Start.NEVER
    start_sources: str = ""
    sources: str = ""
    crossing: bool = False
    refill: str = ""
    capacity: int | None = None
    covered_by: Mapping[int, Sequence[int]] = field(default_factory=dict)
    layout: Layout = Layout.SQUARED
    columns: int = 13

    def check_lift(self, table: Table, pile: Pile, size: int) -> str | None:
        """Why the top `size` cards, all of them showing, may not be picked up; or None."""
        return self._usual(pile).check_lift(table, size)

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        """Why the cards may not land on this pile; or None."""
        return self._usual(drop.target).check_drop(table, drop)

    def receive(self, table: Table, drop: Drop) -> None:
        """Make a legal move onto this pile."""
        self._usual(drop.target).receive(table, drop)

    def settle(self, table: Table, pile: Pile) -> None:
        """Do what is automatic. It is called after every move, until nothing changes."""
        self._usual(pile).settle(table)

    @property
    def removes_pairs(self) -> bool:
        """Whether a card played here leaves with the one that it was played on."""
        return self.build is not None and self.build.removes_pairs

    @property
    def run_build(self) -> Build:
        """The build that a run must follow to move."""
        return self.run or self.build or Build.anything()

    def liftable(self, table: Table, pile: Pile) -> Sequence[int]:
        """The numbers of cards that the rule data lets leave the pile, smallest first."""
        return self._usual(pile).liftable(table)

    def showing(self, cards: Cards) -> int:
        """How many cards the player can see, counting down from the top."""
        cards = cards[-1:] if self._shows_only_its_top else cards
        for size, card in enumerate(reversed(cards)):
            if not card.face_up:
                return size
        return len(cards)

    def seen(self, cards: Cards) -> Cards:
        """The pile as the player knows it: every card that they cannot see is face down."""
        if not self._shows_only_its_top:
            return cards
        return tuple(card.down for card in cards[:-1]) + cards[-1:]

    def wanted(self, table: Table, pile: Pile) -> frozenset[Card]:
        """The cards that the rule data lets land on the pile now."""
        return self._usual(pile).wanted(table)

    def starters(self, table: Table, pile: Pile) -> frozenset[Card]:
        """The cards that may start the pile when it is empty."""
        return self._usual(pile).starters(table)

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        """Why a card that the pile does not want is refused: the rule, and what would fit."""
        return self._usual(drop.target).explain_misfit(table, drop)

    def _usual(self, pile: Pile) -> JudgesPile:
        """What runs the clauses about one of its own piles."""
        if pile.kind is not self:
            name = type(self).__name__
            raise RulesError(f"A {name} was asked about {pile}, which is of another kind.")
        return pile._referee.usual

    @property
    def _shows_only_its_top(self) -> bool:
        return self.hides_if_squared and self.layout is Layout.SQUARED


class JudgesGame(Protocol):
    """What the table needs of `referee.GameReferee`."""

    has_own_deal: bool

    @property
    def usual(self) -> JudgesGame: ...
    def check_deal(self, table: Table) -> str | None: ...
    def deal(self, table: Table) -> None: ...
    def deal_summary(self, table: Table) -> str: ...
    def is_won(self, table: Table) -> bool: ...
    def progress(self, table: Table) -> int: ...


class JudgesPile(Protocol):
    """What the table needs of `referee.PileReferee`."""

    has_own_drop: bool
    has_own_placing: bool

    @property
    def usual(self) -> JudgesPile: ...
    def liftable(self, table: Table) -> Sequence[int]: ...
    def check_lift(self, table: Table, size: int) -> str | None: ...
    def starters(self, table: Table) -> frozenset[Card]: ...
    def wanted(self, table: Table) -> frozenset[Card]: ...
    def explain_misfit(self, table: Table, drop: Drop) -> str: ...
    def check_drop(self, table: Table, drop: Drop) -> str | None: ...
    def can_rest(self, table: Table, source: Pile, depth: int) -> bool: ...
    def permits(self, table: Table, drop: Drop) -> bool: ...
    def check_carry(self, table: Table, drop: Drop) -> str | None: ...
    def receive(self, table: Table, drop: Drop) -> None: ...
    def settle(self, table: Table) -> None: ...


class Pile:
    """A place for cards. It holds none itself: ask a table, as `table[pile]`."""

    sources: frozenset[Pile]
    """The piles whose cards it takes."""
    start_sources: frozenset[Pile]
    """The piles whose cards it takes while it is empty."""
    refill: tuple[Pile, ...]
    covered_by: tuple[Pile, ...]
    _referee: JudgesPile

    def __init__(self, name: str, index: int, number: int, place: int, kind: PileKind) -> None:
        self.name = name
        self.index = index
        """Its place in `position.cards`."""
        self.number = number
        """The 3 of `t3`, and 1 for a pile with no number."""
        self.place = place
        """Its place among the piles of its own kind, from 0."""
        self.kind = kind
        self.letter = kind.letter

    def __repr__(self) -> str:
        return self.name


class Piles:
    """Every pile of a game, in pile order: s, w, r, c, g, f, t, x."""

    _referee: JudgesGame

    def __init__(self, kinds: Sequence[PileKind], pack: Cards = ()) -> None:
        self.pack = pack
        """The cards that they hold between them."""
        self.any_card = WITH_JOKER if JOKER in pack else EVERY_CARD
        """What a pile wants if it takes any card: the usual 52, and a joker if the pack has one."""
        self._all = tuple(_number(kinds))
        self._indexes = Indexes((pile.name, pile.index) for pile in self._all)
        self._lookup = _Lookup(self)
        self.home = tuple(pile for pile in self._all if pile.kind.home)
        """The foundations and the discard pile."""
        self.in_play = tuple(
            pile for pile in self._all if not pile.kind.home and not pile.kind.out_of_play
        )
        """The piles that must be emptied to bring every card home."""
        self._selected: dict[str, tuple[Pile, ...]] = {}
        for pile in self._all:
            self._link(pile)

    def __iter__(self) -> Iterator[Pile]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __contains__(self, name: object) -> bool:
        return name in self._lookup

    def __getitem__(self, pile: Pile | str) -> Pile:
        return self._all[self._lookup[pile]]

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles that some names or letters stand for, in the order given: `"w t"`."""
        if names not in self._selected:
            self._selected[names] = tuple(self[name] for name in selected(names, self._indexes))
        return self._selected[names]

    def _link(self, pile: Pile) -> None:
        kind = pile.kind

        def named(field: str, names: str) -> tuple[Pile, ...]:
            return required(self, names, f"{type(kind).__name__}({field}=...)")

        usual = [other for other in self if not (kind.home and other.kind.home)]
        sets = [other for other in self.home if kind.crossing and other.kind is not kind]
        pile.sources = frozenset([*(named("sources", kind.sources) or usual), *sets])
        pile.start_sources = frozenset(named("start_sources", kind.start_sources) or pile.sources)
        pile.refill = named("refill", kind.refill)
        for number in kind.covered_by:
            named("covered_by", f"{kind.letter}{number}")
        covering = kind.covered_by.get(pile.number, ())
        pile.covered_by = named("covered_by", " ".join(f"{kind.letter}{n}" for n in covering))


class _Lookup(dict[Pile | str, int]):
    """Each pile's index, under the pile and under its name."""

    def __init__(self, piles: Piles) -> None:
        super().__init__({key: pile.index for pile in piles for key in (pile, pile.name)})
        self._piles = piles

    def __missing__(self, name: object) -> NoReturn:
        raise KeyError(no_such_pile(self._piles, str(name)))


def _number(kinds: Sequence[PileKind]) -> Iterator[Pile]:
    totals = Counter(kind.letter for kind in kinds for _ in range(kind.count))
    numbers: Counter[str] = Counter()
    order = _LETTER_ORDER + "".join(sorted(totals))
    for kind in sorted(kinds, key=lambda kind: order.index(kind.letter)):
        letter = kind.letter
        for place in range(kind.count):
            index = numbers.total()
            numbers[letter] += 1
            bare = totals[letter] == 1 and letter in _NUMBERED_ONLY_IF_SEVERAL
            name = letter if bare else f"{letter}{numbers[letter]}"
            yield Pile(name, index, numbers[letter], place, kind)


def required(piles: Piles, names: str, purpose: str) -> tuple[Pile, ...]:
    """As `select`, for rule data: a name that stands for no pile is the author's mistake."""
    if not isinstance(names, str):
        raise RulesError(f'{purpose} must be pile names in one string, such as "w t".')
    for name in names.split():
        if not piles.select(name):
            advice = " Put spaces between the names, and no commas." * ("," in name)
            known = pile_ranges(piles)
            raise RulesError(f'{purpose} names "{name}", but the piles are {known}.{advice}')
    return piles.select(names)


def no_such_pile(piles: Piles, name: str) -> str:
    """The message for a name that is not one of a game's piles."""
    return f"No {name} here: the piles are {pile_ranges(piles.select(name[:1]) or piles)}."


def pile_ranges(piles: Iterable[Pile], last: str = "and") -> str:
    """Piles in few words: `s, w and t1 to t4`."""
    runs: list[list[Pile]] = []
    for pile in piles:
        if runs and _carries_on(runs[-1], pile):
            runs[-1].append(pile)
        else:
            runs.append([pile])
    names = ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run) for run in runs)
    return listed((name for run in names for name in run), last)


def _carries_on(run: Sequence[Pile], pile: Pile) -> bool:
    steps = (run[1].number - run[0].number,) if len(run) > 1 else (1, -1)
    return pile.letter == run[-1].letter and pile.number - run[-1].number in steps


class Drop(NamedTuple):
    """A move as the rules see it: cards from one pile, about to land on another."""

    source: Pile
    target: Pile
    cards: Cards
    onto: Card | None
    """The target's top card."""

    @property
    def card(self) -> Card:
        """The lowest card that moves, which is the one that must fit."""
        return self.cards[0]


class Table:
    """A position that can be changed. Wherever it takes a pile, a pile's name will do."""

    __slots__ = ("_cards", "_lookup", "_shuffle_key", "_steps", "piles", "redeals")

    def __init__(self, piles: Piles, position: Position) -> None:
        self.piles = piles
        self._cards = list(position.cards)
        self.redeals = position.redeals
        self._steps: list[Step] = []
        self._shuffle_key = position.shuffle_key
        self._lookup = piles._lookup

    def __getitem__(self, pile: Pile | str) -> Cards:
        return self._cards[self._lookup[pile]]

    def top(self, pile: Pile | str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self._cards[self._lookup[pile]]
        return cards[-1] if cards else None

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles that some names or letters stand for: `table.select("t")`."""
        return self.piles.select(names)

    def cards_in(self, piles: Iterable[Pile] | str) -> Cards:
        """All the cards in some piles."""
        return sum((self[pile] for pile in self._each(piles)), ())

    def spaces(self, piles: Iterable[Pile] | str) -> list[Pile]:
        """Those of the piles that are empty."""
        return [pile for pile in self._each(piles) if not self[pile]]

    def wanted(self, pile: Pile | str) -> frozenset[Card]:
        """The cards that the pile's rule data would take now."""
        return self.piles[pile]._referee.wanted(self)

    def covering(self, pile: Pile | str) -> list[Pile]:
        """The piles that still cover this one."""
        return [other for other in self.piles[pile].covered_by if self._cards[other.index]]

    @property
    def base_rank(self) -> Rank | None:
        """The rank at the bottom of `f1`, once there is a card there."""
        cards = self["f1"]
        return cards[0].rank if cards else None

    def drop(self, source: Pile | str, target: Pile | str, size: int = 1) -> Drop:
        """The move of `size` cards from `source` to `target`, not yet made."""
        if isinstance(source, str) or isinstance(target, str):
            source, target = self.piles[source], self.piles[target]
        below = self._cards[target.index]
        return Drop(source, target, self._cards[source.index][-size:], below[-1] if below else None)

    def move(self, source: Pile | str, target: Pile | str, size: int = 1) -> None:
        """Move the top cards without asking any rule. They keep their order and land face up."""
        source, target = self.piles[source], self.piles[target]
        cards = self._cards[source.index]
        if not 0 < size <= len(cards):
            raise RulesError(f"A rule moved {size} from {source}, which holds {len(cards)}.")
        moved = (cards[-1].up,) if size == 1 else tuple(card.up for card in cards[-size:])
        self._cards[source.index] = cards[:-size]
        self._cards[target.index] += moved
        self._steps.append(Step(Action.MOVE, moved, source.name, target.name))

    def deal_row(self, piles: Iterable[Pile] | str) -> None:
        """Deal a card from the stock on each pile, for as long as the stock lasts."""
        for pile, _ in zip(self._each(piles), self["s"], strict=False):
            self.move("s", pile)

    def turn_up(self, pile: Pile | str) -> None:
        """Turn the pile's top card face up, if it is face down."""
        pile = self.piles[pile]
        cards = self._cards[pile.index]
        if cards and not cards[-1].face_up:
            self._cards[pile.index] = (*cards[:-1], cards[-1].up)
            self._steps.append(Step(Action.TURN_UP, (cards[-1].up,), pile.name, pile.name))

    def gather(self, piles: Iterable[Pile] | str) -> None:
        """Turn each pile over as a block onto the stock, so that the last is dealt first."""
        self._gather(self._each(piles), self.piles["s"])

    def put(self, pile: Pile | str, cards: Iterable[Card]) -> None:
        """Replace a pile's cards, bottom to top. The player is told nothing of it."""
        self._cards[self._lookup[pile]] = tuple(cards)

    def use_redeal(self) -> None:
        """Count one redeal."""
        if self.redeals is not None:
            self.redeals -= 1
        self._steps.append(Step(Action.REDEAL))

    def reshuffled(self, cards: Iterable[Card]) -> list[Card]:
        """The cards, face up, in an order fixed by the deal and the redeals that are left."""
        if self._shuffle_key is None:
            raise RulesError("A game that shuffles in play must say Rules(reshuffles=True).")
        self._steps.append(Step(Action.SHUFFLE))
        seed = redeal_seed(self._shuffle_key, self.redeals or 0)
        return shuffled(sorted(card.up for card in cards), seed)

    def position(self) -> Position:
        """The table as it now lies."""
        return Position(self.piles._indexes, tuple(self._cards), self.redeals, self._shuffle_key)

    def _gather(self, piles: Iterable[Pile], onto: Pile) -> None:
        for pile in piles:
            if cards := tuple(card.down for card in reversed(self[pile])):
                self.put(onto, self[onto] + cards)
                self.put(pile, ())
                self._steps.append(Step(Action.GATHER, cards, self.piles[pile].name, onto.name))

    def _each(self, piles: Iterable[Pile] | str) -> Iterable[Pile]:
        return self.select(piles) if isinstance(piles, str) else piles
