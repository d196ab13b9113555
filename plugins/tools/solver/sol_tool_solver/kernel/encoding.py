"""A game's clauses as the numbers that drive the kernel. Whatever is not known here is refused."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from inspect import signature
from itertools import islice
from operator import or_
from typing import Any, TypeVar

from sol_solitaire import DEAL, Build, Card, Game, Move, Pile, Position, pack
from sol_solitaire import primitives as p
from sol_solitaire.tools import overrides
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.codes import NONE, PILES, filled, padded

F = TypeVar("F", bound=Callable[..., Any])

CARDS = pack(jokers=1)
"""Each card, at its number."""
_CODES = {card: code for code, card in enumerate(CARDS)}
_CODES |= {card.down: code + codes.DOWN for card, code in _CODES.items()}
_BY_CODE = {code: card for card, code in _CODES.items()}
_EVERY_CARD = frozenset(CARDS)
_PLACES = {
    p.Place.TOP: codes.LOOK_TOP,
    p.Place.SECOND: codes.LOOK_SECOND,
    p.Place.BOTTOM: codes.LOOK_BOTTOM,
    p.Place.ANY: codes.LOOK_ANY,
}
_READS = {
    p.Place.TOP: codes.TOP_CARD,
    p.Place.SECOND: codes.WHOLE_PILE,
    p.Place.BOTTOM: codes.BOTTOM_CARD,
    p.Place.ANY: codes.CARD_SET,
}
_AMOUNTS = {
    p.Amount.TOP: codes.MOVE_TOP,
    p.Amount.BOTTOM: codes.MOVE_BOTTOM,
    p.Amount.ALL: codes.MOVE_ALL,
    p.Amount.MOVED: codes.MOVE_MOVED,
}
ENCODERS: dict[type, Callable[..., Any]] = {}
"""For each primitive, the method that takes its fields."""


class UnsupportedError(Exception):
    """Something that the kernel cannot run. The message names it."""


def cards_mask(cards: Iterable[Card]) -> int:
    """A set of face-up cards as bits."""
    return sum(1 << _CODES[card] for card in set(cards))


def piles_mask(piles: Iterable[Pile]) -> int:
    """A set of piles as bits."""
    return sum(1 << pile.index for pile in set(piles))


def by_card(value: Callable[[Card], int], otherwise: int = 0) -> list[int]:
    """A table with an entry for each face-up card, and `otherwise` for the rest."""
    return [*map(value, CARDS), *filled(codes.SIDES - codes.CARDS, otherwise)]


def by_pile(piles: Iterable[Pile], value: Callable[[Pile], int]) -> list[int]:
    """A table with an entry for each pile that the kernel has room for."""
    return padded([int(value(pile)) for pile in piles], PILES)


@lru_cache(maxsize=64)
def relation_of(build: Build | None) -> list[int]:
    """For each card, those that may go on it."""
    return by_card(lambda card: cards_mask(build.followers(card)) if build else 0)


def code_of(card: Card | None) -> int:
    """A card's number."""
    return _CODES[card] if card else codes.NO_CARD


def encoded(position: Position) -> list[int]:
    """The redeals left and the shuffle key, and then each pile's length and cards."""
    redeals = codes.UNLIMITED if position.redeals is None else position.redeals
    numbers = [redeals, (position.shuffle_key or 0) & codes.WORD]
    for cards in position.cards:
        numbers += [len(cards), *map(_CODES.__getitem__, cards)]
    return numbers


def decoded(game: Game, numbers: list[int]) -> Position:
    """The position that some numbers stand for, with every card known."""
    redeals, shuffle_key, *rest = numbers
    unread = iter(rest)
    cards = {
        pile.name: [_BY_CODE[code & ~codes.UNKNOWN] for code in islice(unread, next(unread))]
        for pile in game.piles
    }
    return game.position(cards, redeals if game.rules.redeals else None, shuffle_key)


def _encodes(primitive: type) -> Callable[[F], F]:
    def register(method: F) -> F:
        ENCODERS[primitive] = method
        return method

    return register


@cache
def _fields_of(encoder: Callable[..., Any]) -> set[str]:
    return set(signature(encoder).parameters) - {"self"}


def _encoder_of(primitive: object) -> Callable[..., Any]:
    """Only the very class is known: a subclass, or another field, could mean anything."""
    name = type(primitive).__name__
    if not (encoder := ENCODERS.get(type(primitive))):
        raise UnsupportedError(f"its own {name}")
    if unknown := vars(primitive).keys() - _fields_of(encoder):
        raise UnsupportedError(f"the field {name}.{min(unknown)}")
    return encoder


def _tristate(value: bool | None) -> int:
    return NONE if value is None else value


class Encoding:
    """A game's clauses as numbers. Raises UnsupportedError unless they say all that it does.

    `code` holds records and lists, each known by its place there. A list starts with its length.
    Place 0 is both the empty list and the condition that always holds. `masks` holds sets of
    cards or piles, and for each build a row of sets, with an empty one at place 0. The commonest
    clauses also have tables by pile, which spare the kernel from reading a record.
    """

    def __init__(self, game: Game) -> None:
        self.piles, self._shuffles = list(game.piles), game.rules.reshuffles
        self._any_card = game.piles.any_card
        if unlowered := game.program.unlowered:
            raise UnsupportedError(", ".join(unlowered))
        if len(self.piles) > PILES:
            raise UnsupportedError(f"its {len(self.piles)} piles, as the kernel has {PILES}")
        if (size := len(game.rules.pack)) >= codes.DEPTH:
            raise UnsupportedError(f"its {size} cards, as the kernel holds {codes.DEPTH - 1}")
        self.code, self.masks = [codes.EMPTY, 0], filled(codes.SIDES)
        self.relations: dict[Build, int] = {}
        self.card_sets: set[int] = set()
        self._indexes = {pile.name: pile.index for pile in self.piles}
        self.homes = [pile.index for pile in game.piles.home]

        self.lifts, self.runs = filled(PILES, codes.LIFT_NOTHING), filled(PILES)
        self.breaks, self.beneath = filled(PILES), filled(PILES)
        self.starters, self.fits = filled(PILES), filled(PILES)
        self.bottomless, self.capacity = filled(PILES), filled(PILES, codes.DEPTH)
        self.takes_groups, self.supermoves = filled(PILES, True), filled(PILES)
        self.covers, self.lift_covers = filled(PILES), filled(PILES)
        self.sources, self.start_sources = filled(PILES, codes.WORD), filled(PILES, codes.WORD)
        self.win = self.progress = NONE

        self.reads = filled(PILES)
        """What can make a difference in each pile, unless the player can take its cards."""
        self.sorts_cards = self._in_settle = False
        self.run_size = codes.DEPTH
        """The shortest run that is taken away by itself."""
        self._lists: dict[tuple[str, Pile | None], list[int]] = {}
        self._records: dict[object, int] = {}
        for clause, word in game.program.clauses.items():
            try:
                self._encode(clause)
            except UnsupportedError as error:
                raise UnsupportedError(f"the word {type(word).__name__}, for {error}") from None

        self.takes, self.narrows = self._by_pile("takes"), self._by_pile("narrows")
        self.locks, self.lift_locks = self._by_pile("locks"), self._by_pile("lift locks")
        self.sorts = self._by_pile("sorts")
        self.bans, self.receives = self._by_pile("bans"), self._by_pile("receives")
        self.deals = self._list(self._lists.get(("deals", None), ()))
        self.deal_bans = self._list(self._lists.get(("deal bans", None), ()))
        order = ((name, pile) for pile in self.piles for name in ("turns up", "settles"))
        self.steps = [step for key in order for step in self._lists.get(key, ())]
        """The records of the automatic steps, in order."""
        self.blockers = [self._piles_that(codes.EMPTY, self.code[step + 1]) for step in self.steps]
        """For each step, piles that must all be empty if it is to do anything."""
        self.feeders = list(map(self._feeders, self.steps))
        """For each step, piles of which one must have a card."""
        self.trigger_piles = reduce(or_, self.blockers, 0)
        """The piles whose emptying may set off an automatic step."""
        self.turning = piles_mask(pile for pile in self.piles if ("turns up", pile) in self._lists)
        with_effects = [self.code[step + 2] != NONE for step in self.steps] + [True]
        self.next_effects = [with_effects.index(True, n) for n in range(len(with_effects))]
        """From each step on, the first that is more than turning a card up; or else the end."""
        sizes = (self.code, codes.CODE), (self.masks, codes.MASKS), (with_effects, codes.STEPS)
        if any(len(numbers) > size for numbers, size in sizes):
            raise UnsupportedError("its clauses, which are more than the kernel has room for")

    def decoded(self, move: int) -> Move:
        """The move that a number stands for."""
        if move == codes.DEAL:
            return DEAL
        source, target = self.piles[move % PILES], self.piles[move // codes.TARGET % PILES]
        return Move(source.name, target.name, move // codes.SIZE)

    def code_of_move(self, move: Move) -> int:
        """The number that stands for a move."""
        if move == DEAL:
            return codes.DEAL
        source, target = self._indexes[move.source], self._indexes[move.target]
        return source + target * codes.TARGET + move.size * codes.SIZE

    def is_unusual(self, pile: int, space: bool) -> bool:
        """Whether it takes more than the tables to tell what a pile wants, empty or else not."""
        takes = self._items(self.takes[pile])
        rest = self.bottomless[pile], self.narrows[pile], self.locks[pile]
        return any(rest) or any(self.code[record] == space for record in takes)

    def _items(self, place: int) -> list[int]:
        return self.code[place + 1 : place + 1 + self.code[place]]

    def _piles_that(self, kind: int, condition: int) -> int:
        """The piles of an EMPTY or OCCUPIED test that a condition needs to pass, or 0."""
        own_kind, operand = self.code[condition], self.code[condition + 1]
        if own_kind == codes.ALL_OF:
            return max((self._piles_that(kind, each) for each in self._items(operand)), default=0)
        return self.masks[operand] if own_kind == kind else 0

    def _feeders(self, step: int) -> int:
        _, condition, effects = self.code[step : step + 3]
        if effects != NONE and len(records := self._items(effects)) == 1:
            kind, source = self.code[records[0] : records[0] + 2]
            if kind in (codes.TRANSFER, codes.SPREAD) and source != NONE:
                return 1 << source
        return self._piles_that(codes.OCCUPIED, condition) or codes.WORD

    def _encode(self, primitive: object) -> int:
        key = primitive, self._in_settle
        if key not in self._records:
            self._records[key] = _encoder_of(primitive)(self, **vars(primitive))
        return self._records[key]

    def _record(self, *numbers: int) -> int:
        place = len(self.code)
        self.code.extend(max(-codes.NO_LIMIT * 2, min(n, codes.NO_LIMIT * 2)) for n in numbers)
        return place

    def _list(self, items: Iterable[int]) -> int:
        items = list(items)
        return self._record(len(items), *items) if items else 0

    def _each(self, primitives: Iterable[object]) -> int:
        return self._list(map(self._encode, primitives))

    def _in_order(self, piles: Iterable[Pile]) -> int:
        return self._list(pile.index for pile in piles)

    def _mask(self, bits: int) -> int:
        self.masks.append(bits)
        return len(self.masks) - 1

    def _cards(self, cards: frozenset[Card]) -> int:
        if not cards <= _EVERY_CARD:
            raise UnsupportedError("naming face-down cards")
        self.card_sets.add(bits := cards_mask(cards))
        return bits

    def _relation(self, build: Build) -> int:
        if build not in self.relations:
            for name in overrides(build) - {"fits"}:
                raise UnsupportedError(f"the override {type(build).__name__}.{name}")
            self.relations[build] = len(self.masks)
            self.masks.extend(relation_of(build))
        return self.relations[build]

    def _reads_buried(self, *piles: Pile | p.Origin) -> None:
        for pile in piles:
            if isinstance(pile, Pile):
                self.reads[pile.index] |= codes.WHOLE_PILE

    def _place(self, pile: Pile | p.Origin) -> int:
        return pile.index if isinstance(pile, Pile) else NONE

    def _add(self, name: str, pile: Pile | None, record: int) -> None:
        self._lists.setdefault((name, pile), []).append(record)

    def _by_pile(self, name: str) -> list[int]:
        return by_pile(self.piles, lambda pile: self._list(self._lists.get((name, pile), ())))

    # Clauses

    @_encodes(p.Lifts)
    def _lifts(
        self, pile: Pile, run: Build | None, whole: bool, unbroken: bool, breaks: p.Look | None
    ) -> None:
        if self.lifts[pile.index] == codes.LIFT_NOTHING:
            if run and pile.kind.showing(CARDS) < len(CARDS):
                raise UnsupportedError(f"lifting cards that {pile} does not show")
            groups = (
                codes.LIFT_WHOLE if whole else codes.LIFT_UNBROKEN if unbroken else codes.LIFT_RUN
            )
            self.breaks[pile.index] = self._encode(breaks) if breaks else 0
            self.lifts[pile.index] = groups if run else codes.LIFT_TOP
            self.runs[pile.index] = self._relation(run) if run else 0

    @_encodes(p.LiftsOneSort)
    def _lifts_one_sort(self, pile: Pile, runs: tuple[Build, ...]) -> None:
        self._add("sorts", pile, self._list(map(self._relation, runs)))

    @_encodes(p.Pin)
    def _pin(self, pile: Pile, when: p.Condition) -> None:
        self._add("lift locks", pile, self._encode(when))

    @_encodes(p.Takes)
    def _takes(
        self, pile: Pile, cards: frozenset[Card] | p.Look, space: bool, when: p.Condition
    ) -> None:
        condition = self._encode(when)
        if not isinstance(cards, p.Look):
            if space and not condition:
                self.starters[pile.index] |= self._cards(cards)
            elif cards:
                fixed = self._mask(self._cards(cards))
                self._add("takes", pile, self._record(space, condition, fixed, 0))
            return
        _encoder_of(cards)
        builds = not space and not condition and (cards.pile, cards.place) == (pile, p.Place.TOP)
        if builds and not self.fits[pile.index]:
            self.fits[pile.index] = self._relation(cards.build)
            self.reads[pile.index] |= codes.FOLLOWERS
        else:
            self._add("takes", pile, self._record(space, condition, 0, self._encode(cards)))

    @_encodes(p.Narrows)
    def _narrows(self, pile: Pile, look: p.Look, when: p.Condition) -> None:
        self._add("narrows", pile, self._record(self._encode(when), self._encode(look)))

    @_encodes(p.ActsAsSpace)
    def _acts_as_space(self, pile: Pile) -> None:
        self.bottomless[pile.index] = True

    @_encodes(p.Capacity)
    def _capacity(self, pile: Pile, most: int) -> None:
        self.capacity[pile.index] = max(0, min(self.capacity[pile.index], most))

    @_encodes(p.OneAtATime)
    def _one_at_a_time(self, pile: Pile) -> None:
        self.takes_groups[pile.index] = False

    @_encodes(p.Beneath)
    def _beneath(self, pile: Pile, covers: frozenset[Pile]) -> None:
        self.beneath[pile.index] |= piles_mask(covers)

    @_encodes(p.Lock)
    def _lock(self, pile: Pile, when: p.Condition, lifting: bool) -> None:
        condition = self._encode(when)
        if self.code[condition] == codes.OCCUPIED:
            covers = self.masks[self.code[condition + 1]]
            self.covers[pile.index] |= covers
            self.lift_covers[pile.index] |= covers * lifting
            return
        if condition:
            self._add("locks", pile, condition)
        else:
            self.capacity[pile.index] = 0
        if lifting:
            self._add("lift locks", pile, condition)

    @_encodes(p.Forbid)
    def _forbid(
        self,
        pile: Pile,
        sources: frozenset[Pile] | None,
        cards: frozenset[Card],
        least: int,
        most: int,
        space: bool | None,
        when: p.Condition,
    ) -> None:
        banned = codes.WORD if sources is None else piles_mask(sources)
        condition = self._encode(when)
        if condition or not cards >= self._any_card or least > 1 or most < codes.DEPTH:
            sets = self._mask(banned), self._mask(self._cards(cards))
            self._add("bans", pile, self._record(*sets, least, most, _tristate(space), condition))
            return
        if space is not True:
            self.sources[pile.index] &= ~banned
        if space is not False:
            self.start_sources[pile.index] &= ~banned

    @_encodes(p.Supermove)
    def _supermove(
        self, pile: Pile, cells: frozenset[Pile], spaces: frozenset[Pile], unit: Build | None
    ) -> None:
        ways = self._mask(piles_mask(cells | spaces)), self._mask(piles_mask(spaces))
        record = self._record(*ways, self._relation(unit) if unit else 0)
        self.supermoves[pile.index] = self.supermoves[pile.index] or record

    @_encodes(p.Receive)
    def _receive(self, pile: Pile, effects: tuple[p.Effect, ...], when: p.Condition) -> None:
        self._add("receives", pile, self._record(self._encode(when), self._each(effects)))

    @_encodes(p.TurnsUp)
    def _turns_up(self, pile: Pile, when: p.Condition) -> None:
        self._add("turns up", pile, self._record(pile.index, self._encode(when), NONE))

    @_encodes(p.Settle)
    def _settle(self, pile: Pile, effects: tuple[p.Effect, ...], when: p.Condition) -> None:
        self._in_settle = True
        self._add(
            "settles", pile, self._record(pile.index, self._encode(when), self._each(effects))
        )
        self._in_settle = False

    @_encodes(p.Deal)
    def _deal(self, effects: tuple[p.Effect, ...], when: p.Condition, only_if: p.Condition) -> None:
        # What can never be dealt must not count as reaching any card.
        parts = (
            self._encode(when),
            self._encode(only_if),
            self._each(() if only_if is p.NEVER else effects),
        )
        self._add("deals", None, self._record(*parts))

    @_encodes(p.ForbidDeal)
    def _forbid_deal(self, when: p.Condition) -> None:
        self._add("deal bans", None, self._encode(when))

    @_encodes(p.Win)
    def _win(self, when: p.Condition, progress: p.Measure) -> None:
        if self.win == NONE:
            self.win, self.progress = self._encode(when), self._encode(progress)

    # Conditions, measures and looks

    @_encodes(p.Empty)
    def _empty(self, piles: frozenset[Pile]) -> int:
        return self._record(codes.EMPTY, self._mask(piles_mask(piles))) if piles else 0

    @_encodes(p.Not)
    def _not(self, condition: p.Condition) -> int:
        inner = self._encode(condition)
        if self.code[inner] == codes.EMPTY:
            return self._record(codes.OCCUPIED, self.code[inner + 1])
        return self._record(codes.NOT, inner)

    @_encodes(p.Shows)
    def _shows(self, pile: Pile, cards: frozenset[Card]) -> int:
        self.reads[pile.index] |= codes.TOP_CARD
        return self._record(codes.SHOWS, pile.index, self._mask(self._cards(cards)))

    @_encodes(p.Between)
    def _between(self, measure: p.Measure, least: int, most: int) -> int:
        return self._record(codes.BETWEEN, self._encode(measure), least, most)

    @_encodes(p.AllOf)
    def _all_of(self, conditions: tuple[p.Condition, ...]) -> int:
        return self._record(codes.ALL_OF, self._each(conditions))

    @_encodes(p.AnyOf)
    def _any_of(self, conditions: tuple[p.Condition, ...]) -> int:
        return self._record(codes.ANY_OF, self._each(conditions))

    @_encodes(p.Total)
    def _total(self, added: tuple[p.Measure, ...], taken: tuple[p.Measure, ...]) -> int:
        return self._record(codes.TOTAL, self._each(added), self._each(taken))

    @_encodes(p.CardCount)
    def _card_count(self, piles: frozenset[Pile]) -> int:
        return self._record(codes.CARD_COUNT, self._in_order(piles))

    @_encodes(p.FaceDownCount)
    def _face_down_count(self, piles: frozenset[Pile]) -> int:
        self._reads_buried(*piles)
        return self._record(codes.FACE_DOWN_COUNT, self._in_order(piles))

    @_encodes(p.PilesInUse)
    def _piles_in_use(self, piles: frozenset[Pile]) -> int:
        return self._record(codes.PILES_IN_USE, self._mask(piles_mask(piles)))

    @_encodes(p.RedealsLeft)
    def _redeals_left(self) -> int:
        return self._record(codes.REDEALS_LEFT)

    @_encodes(p.InOrder)
    def _order(
        self, piles: tuple[Pile, ...], first: frozenset[Card], build: Build, most: int
    ) -> int:
        self._reads_buried(*piles)
        start, relation = self._mask(self._cards(first)), self._relation(build)
        return self._record(codes.IN_ORDER, self._in_order(piles), start, relation, most)

    @_encodes(p.Links)
    def _links(self, piles: tuple[Pile, ...], build: Build) -> int:
        self._reads_buried(*piles)
        return self._record(codes.LINKS, self._in_order(piles), self._relation(build))

    @_encodes(p.Look)
    def _look(self, pile: Pile, build: Build, place: p.Place) -> int:
        if place not in _PLACES:
            raise UnsupportedError(str(place))
        self.reads[pile.index] |= _READS[place]
        return self._record(pile.index, self._relation(build), _PLACES[place])

    # Effects

    @_encodes(p.Transfer)
    def _transfer(self, source: Pile | p.Origin, target: Pile | p.Origin, amount: p.Amount) -> int:
        if amount not in _AMOUNTS:
            raise UnsupportedError(str(amount))
        self._reads_buried(source)
        places = self._place(source), self._place(target)
        return self._record(codes.TRANSFER, *places, _AMOUNTS[amount])

    @_encodes(p.Slide)
    def _slide(self, source: Pile, target: Pile, size: int, under: bool) -> int:
        self._reads_buried(source, target)
        return self._record(codes.SLIDE, source.index, target.index, max(size, 0), under)

    @_encodes(p.Tuck)
    def _tuck(self, source: Pile | p.Origin, target: Pile) -> int:
        self._reads_buried(source, target)
        return self._record(codes.TUCK, self._place(source), target.index)

    @_encodes(p.CloseUp)
    def _close_up(self, piles: tuple[Pile, ...]) -> int:
        if len(set(piles)) < len(piles):
            raise UnsupportedError("closing up a pile twice")
        self._reads_buried(*piles)
        return self._record(codes.CLOSE_UP, self._in_order(piles))

    @_encodes(p.TakeRun)
    def _take_run(self, sources: tuple[Pile, ...], target: Pile, size: int, build: Build) -> int:
        if size < 1:
            raise UnsupportedError("a run of no cards")
        self._reads_buried(*sources)
        self.run_size = min(self.run_size, size)
        parts = self._in_order(sources), target.index, size, self._relation(build)
        return self._record(codes.TAKE_RUN, *parts)

    @_encodes(p.Spread)
    def _spread(
        self,
        source: Pile,
        targets: tuple[Pile, ...],
        turns: int | None,
        spaces: bool | None,
        homes: tuple[Pile, ...],
    ) -> int:
        self._reads_buried(source)
        limits = NONE if turns is None else max(turns, 0), _tristate(spaces)
        lists = self._in_order(targets), self._in_order(homes)
        return self._record(codes.SPREAD, source.index, *lists, *limits)

    @_encodes(p.Gather)
    def _gather(self, piles: tuple[Pile, ...], stock: Pile) -> int:
        self._reads_buried(*piles)
        return self._record(codes.GATHER, self._in_order(piles), stock.index)

    @_encodes(p.Rearrange)
    def _rearrange(
        self,
        sources: tuple[Pile, ...],
        targets: tuple[Pile, ...],
        shuffle: bool,
        top_first: bool,
        under: bool,
        face_down: frozenset[int],
        keeps: tuple[p.InOrder, ...],
    ) -> int:
        if shuffle and not self._shuffles:
            raise UnsupportedError("shuffling in a game that has no shuffle key")
        self._reads_buried(*sources, *targets)
        self.sorts_cards |= shuffle
        faces = self._list(turn in face_down for turn in range(codes.DEPTH))
        lists = self._in_order(sources), self._in_order(targets), self._each(keeps), faces
        return self._record(codes.REARRANGE, *lists, shuffle, top_first, under)

    @_encodes(p.UseRedeal)
    def _use_redeal(self) -> int:
        if self._in_settle:
            raise UnsupportedError("counting a redeal by itself")
        return self._record(codes.USE_REDEAL)

    @_encodes(p.If)
    def _if(self, when: p.Condition, effects: tuple[p.Effect, ...]) -> int:
        return self._record(codes.CONDITIONAL, self._encode(when), self._each(effects))

    @_encodes(p.IfFrom)
    def _if_from(self, sources: frozenset[Pile], effects: tuple[p.Effect, ...]) -> int:
        return self._record(codes.IF_FROM, self._mask(piles_mask(sources)), self._each(effects))
