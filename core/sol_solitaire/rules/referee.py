"""The referees, which run a game's clauses: one for the game as a whole, and one for each pile."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from sol_solitaire.model.cards import NO_CARDS, Card
from sol_solitaire.rules.primitives.clauses import (
    ActsAsSpace,
    Beneath,
    Capacity,
    Clause,
    Deal,
    Forbid,
    ForbidDeal,
    Lifts,
    LiftsOneSort,
    Lock,
    Narrows,
    OneAtATime,
    Pin,
    Receive,
    Settle,
    Supermove,
    Takes,
    TurnsUp,
    Win,
)
from sol_solitaire.rules.primitives.conditions import ALWAYS, NO_LIMIT, Look
from sol_solitaire.rules.primitives.effects import apply_all
from sol_solitaire.rules.supermove import can_carry, stopovers
from sol_solitaire.rules.table import Drop, Pile, Table
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.word import Word

C = TypeVar("C", bound=Clause)


def _each(sort: type[C], clauses: Mapping[Clause, Word]) -> list[C]:
    return [clause for clause in clauses if isinstance(clause, sort)]


class GameReferee:
    """Runs the clauses about the game as a whole, and has their words explain a refusal."""

    has_own_deal = has_own_deal_summary = False

    def __init__(self, clauses: Mapping[Clause, Word]) -> None:
        self._words = clauses
        self._deals, self._bans = _each(Deal, clauses), _each(ForbidDeal, clauses)
        self._wins = _each(Win, clauses)

    @property
    def usual(self) -> "GameReferee":
        """The referee that goes by the clauses alone."""
        return self

    def check_move(self, table: Table, drop: Drop) -> str | None:
        return None

    def settle(self, table: Table) -> None:
        return None

    def check_deal(self, table: Table) -> str | None:
        if not (deal := self._deal_now(table)):
            if not self._deals:
                return "This game has no stock and no redeal."
            return _deal_refusal(self._words[self._deals[0]], table)
        if not deal.only_if.holds(table):
            return _deal_refusal(self._words[deal], table)
        ban = next((ban for ban in self._bans if ban.when.holds(table)), None)
        return _deal_refusal(self._words[ban], table) if ban else None

    def deal(self, table: Table) -> None:
        if deal := self._deal_now(table):
            apply_all(deal.effects, table)

    def deal_summary(self, table: Table) -> str:
        deal = self._deal_now(table)
        return self._words[deal].deal_summary(table) if deal else "redeal"

    def is_won(self, table: Table) -> bool:
        return self._wins[0].when.holds(table)

    def progress(self, table: Table) -> int:
        return self._wins[0].progress.of(table)

    def _deal_now(self, table: Table) -> Deal | None:
        return next((deal for deal in self._deals if deal.when.holds(table)), None)


class PileReferee:
    """Runs the clauses about one pile."""

    has_own_lift = has_own_drop = False

    def __init__(self, pile: Pile, clauses: Mapping[Clause, Word]) -> None:
        self.pile, self._words = pile, clauses
        takes = (clauses[each] for each in _each(Takes, clauses))
        self.has_own_placing = not all(isinstance(word, Keyword) for word in takes)
        """Whether `build` and `start` do not say all that the pile takes."""
        self._lifts = next(iter(_each(Lifts, clauses)), None)
        self._starts = [each for each in _each(Takes, clauses) if each.space]
        self._builds = [each for each in _each(Takes, clauses) if not each.space]
        self._narrows, self._acts_as_space = _each(Narrows, clauses), _each(ActsAsSpace, clauses)
        self._capacities = sorted(_each(Capacity, clauses), key=lambda each: each.most)
        self._most = self._capacities[0].most if self._capacities else NO_LIMIT
        self._singly, self._bans = _each(OneAtATime, clauses), _each(Forbid, clauses)
        self._locks = _each(Lock, clauses)
        self._lift_locks: list[Lock | Pin] = [
            *(lock for lock in self._locks if lock.lifting),
            *_each(Pin, clauses),
        ]
        self._sorts, self._beneath = _each(LiftsOneSort, clauses), _each(Beneath, clauses)
        self._supermoves, self._receives = _each(Supermove, clauses), _each(Receive, clauses)
        self._turns_up, self._settles = _each(TurnsUp, clauses), _each(Settle, clauses)

    @property
    def usual(self) -> "PileReferee":
        """The referee that goes by the clauses alone."""
        return self

    def sizes_to_try(self, table: Table) -> Sequence[int]:
        """The sizes of the groups that `check_lift` might allow."""
        return self.liftable(table)

    def cards_to_try(self, table: Table) -> frozenset[Card]:
        """The cards that `check_drop` might allow."""
        return self.wanted(table)

    def liftable(self, table: Table) -> Sequence[int]:
        cards, lifts = table._cards[self.pile.index], self._lifts
        if not cards or not cards[-1].face_up or not lifts:
            return ()
        if self._lift_locks and _holding(self._lift_locks, table):
            return ()
        if lifts.run is None or (longest := lifts.run.run_length(cards)) == 1:
            return (1,)
        longest = min(longest, self.pile.kind.showing(cards))
        for sorts in self._sorts:
            longest = min(longest, max((run.run_length(cards) for run in sorts.runs), default=1))
        if lifts.breaks:
            heads = lifts.breaks.cards(table)
            longest = next((n for n in range(1, longest) if cards[-n] in heads), longest)
        if lifts.unbroken and not lifts.whole and longest > 1:
            return (1, longest)
        if lifts.whole:
            return (1, longest) if longest == len(cards) > 1 else (1,)
        return range(1, longest + 1)

    def check_lift(self, table: Table, size: int) -> str | None:
        if size in self.liftable(table):
            return None
        if clause := _holding(self._lift_locks, table) or self._lifts:
            word, asked = self._words[clause], (table, self.pile, size)
            return word.lift_refusal(*asked) or Word.lift_refusal(word, *asked)
        return f"No card may be moved from {self.pile}."

    def starters(self, table: Table) -> frozenset[Card]:
        return self._taken(self._starts, table)

    def wanted(self, table: Table) -> frozenset[Card]:
        if self._locks and _holding(self._locks, table):
            return NO_CARDS
        length = len(table._cards[self.pile.index])
        if length >= self._most:
            return NO_CARDS
        if not length or self._acts_as_space:
            cards = self.starters(table)
        else:
            cards = self._taken(self._builds, table)
        for narrows in self._narrows:
            if narrows.when.holds(table):
                cards &= narrows.look.cards(table)
        return cards

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        clause: Clause | None = _holding(self._locks, table)
        if not clause and len(table[self.pile]) >= self._most:
            clause = self._capacities[0]
        for narrows in self._narrows:
            if not clause and narrows.when.holds(table):
                clause = None if drop.card in narrows.look.cards(table) else narrows
        takes = self._starts if drop.onto is None or self._acts_as_space else self._builds
        if clause := clause or next(iter(takes), None):
            return _refusal(self._words[clause], table, drop)
        return f"{drop.card} cannot go to {self.pile}: no card is played there."

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        size = len(drop.cards)
        if size > 1 and self._singly:
            return _refusal(self._words[self._singly[0]], table, drop)
        if drop.cards[0] not in self.wanted(table):
            return self.explain_misfit(table, drop)
        for ban in self._bans:
            if ban.covers(table, drop):
                return _refusal(self._words[ban], table, drop)
        for beneath in self._beneath:
            if beneath.refuses(table, drop):
                return _refusal(self._words[beneath], table, drop)
        if size == 1:
            return None
        if len(table[self.pile]) + size > self._most:
            return _refusal(self._words[self._capacities[0]], table, drop)
        return drop.source._referee.check_carry(table, drop)

    def can_rest(self, table: Table, source: Pile, depth: int) -> bool:
        """Whether this empty pile would take the card that lies so far down another."""
        return not self.check_drop(table, Drop(source, self.pile, (table[source][-depth],), None))

    def permits(self, table: Table, drop: Drop) -> bool:
        return not any(ban.covers(table, drop) for ban in self._bans)

    def check_carry(self, table: Table, drop: Drop) -> str | None:
        for clause in self._supermoves[:1]:
            stops = stopovers(table, drop, clause.cells, clause.spaces)
            if not can_carry(drop.cards, stops, clause.unit):
                return _refusal(self._words[clause], table, drop)
        return None

    def receive(self, table: Table, drop: Drop) -> None:
        for receive in self._receives:
            if receive.when.holds(table):
                apply_all(receive.effects, table, drop)
                return
        table.move(drop.source, drop.target, len(drop.cards))

    def settle(self, table: Table) -> None:
        cards = table._cards[self.pile.index]
        if cards and not cards[-1].face_up and any(t.when.holds(table) for t in self._turns_up):
            table.turn_up(self.pile)
        for settle in self._settles:
            if settle.when.holds(table):
                apply_all(settle.effects, table)

    @staticmethod
    def _taken(clauses: Sequence[Takes], table: Table) -> frozenset[Card]:
        found = NO_CARDS
        for takes in clauses:
            if takes.when is ALWAYS or takes.when.holds(table):
                cards = takes.cards.cards(table) if isinstance(takes.cards, Look) else takes.cards
                found = found | cards if found else cards
        return found


def _refusal(word: Word, table: Table, drop: Drop) -> str:
    """The clause decides. A word that forgets to give its reason must not allow the move."""
    return word.refusal(table, drop) or Word.refusal(word, table, drop)


def _deal_refusal(word: Word, table: Table) -> str:
    return word.deal_refusal(table) or Word.deal_refusal(word, table)


def _holding(locks: Sequence[Lock | Pin], table: Table) -> Lock | Pin | None:
    return next((lock for lock in locks if lock.when.holds(table)), None)
