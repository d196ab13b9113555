"""Which piles of cards a game could come to have, as its clauses tell.

It errs only one way. A pile that play can reach is always allowed, so where a clause is not
understood, any pile is.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from sol_solitaire import Build, Card, FinishedRuns, Game, Layout, Pile, Rank
from sol_solitaire.primitives import (
    ActsAsSpace,
    Clause,
    CloseUp,
    Deal,
    Effect,
    Gather,
    If,
    Lifts,
    Look,
    Place,
    Rearrange,
    Settle,
    Spread,
    TakeRun,
    Takes,
    Transfer,
    Tuck,
    UseRedeal,
)

_SAMPLES = 8


@dataclass
class _Limits:
    """How one pile of the tableau is dealt, and how it can grow."""

    dealt: Sequence[bool]
    """Whether each card of its opening is face up."""
    builds: list[Build] = field(default_factory=list)
    redealt: int = 0
    """The most cards that a redeal gives it."""
    row: int = 0
    """How many cards the stock deals in a row that gives it one; or 0."""
    is_unlimited: bool = False

    @property
    def is_all_built(self) -> bool:
        """Whether every card but its first was built there."""
        return max(len(self.dealt), self.redealt) <= 1 and not (self.row or self.is_unlimited)


class Reach:
    """What a game's tableau can hold."""

    def __init__(self, game: Game) -> None:
        self.game, self.piles = game, game.piles.select("t")
        self.openings = [game.deal(seed) for seed in game.type.seeds[:_SAMPLES]]
        """A few, which show what every opening has in common."""
        self.needs_every_pile = any(
            p.kind.layout not in (Layout.FAN, Layout.SIDEWAYS) for p in self.piles
        )
        """Whether the piles' order matters, or so little is known that a line may be no pile."""
        self._close_up = False
        self._limits = {pile: self._as_dealt(pile) for pile in self.piles}
        for clause in game.program.clauses:
            self._learn(clause)
        runs = self._runs()
        for limits in self._limits.values():
            limits.builds += runs if limits.builds else []
        self.needs_every_pile |= any(each.is_unlimited for each in self._limits.values())
        self._unlike = {(pile.kind, repr(self._limits[pile])): pile for pile in self.piles}.values()

    def allows(self, pile: Pile | None, cards: Sequence[Card], stock: int) -> bool:
        """Whether a pile, or with None any pile, could hold these while the stock has so many."""
        piles = [pile] if pile and not self._close_up else self._unlike
        return any(self._allows(each, cards, stock) for each in piles)

    def allows_at_home(self, cards: Sequence[Card]) -> bool:
        """Whether some cards, in this order, could be all that has gone to the foundations."""
        table, homes = self.game.table(self.openings[0]), self.game.piles.select("f")
        if homes and isinstance(homes[0].kind, FinishedRuns):
            return bool(cards) and [*cards] == [
                Card(rank, king.suit) for king in cards[:: len(Rank)] for rank in reversed(Rank)
            ]
        bases = [pile for pile in homes if len({each[pile] for each in self.openings}) > 1]
        for pile in bases:  # Any card may have been dealt there.
            table.put(pile, ())
        starters = table.cards_in(homes)
        for card in (each for each in cards if each not in starters):
            takers = [pile for pile in homes if card in table.wanted(pile)]
            if not (home := next(iter(takers + [p for p in bases if not table[p]]), None)):
                return False
            table.put(home, [*table[home], card])
        return len(table.cards_in(homes)) > len(starters)

    def most(self, pile: Pile) -> int | None:
        """The most cards that a pile ever has, if its capacity or its deal sets a limit."""
        limits = self._limits[pile]
        grows = limits.builds or limits.row or limits.is_unlimited
        grows = grows or (self._close_up and len(self._unlike) > 1)
        return pile.kind.capacity if grows else max(len(limits.dealt), limits.redealt, 1)

    def _allows(self, pile: Pile, cards: Sequence[Card], stock: int) -> bool:
        limits = self._limits[pile]
        if pile.kind.capacity is not None and len(cards) > pile.kind.capacity:
            return False
        if limits.is_unlimited:
            return True
        hidden = max((place for place, card in enumerate(cards, 1) if not card.face_up), default=0)
        dealt_down = [place for place, is_up in enumerate(limits.dealt, 1) if not is_up]
        if hidden > max([limits.redealt, *dealt_down]):
            return False
        # A card that was dealt face down turned up only once all that lay on it had gone.
        dealt = next((place for place in dealt_down if place > hidden), len(limits.dealt))
        unbuilt = sum(
            not any(cards[place] in build.followers(cards[place - 1].up) for build in limits.builds)
            for place in range(max(dealt, limits.redealt, 1), len(cards))
        )
        gone = len(self.openings[0].cards_in("s")) - stock
        return unbuilt <= (max(0, -(-gone // limits.row)) if limits.row else 0)

    def _as_dealt(self, pile: Pile) -> _Limits:
        first, *others = ([card.face_up for card in each[pile]] for each in self.openings)
        varies = any(other != first for other in others)
        return _Limits(first, is_unlimited=varies or bool(self.game.program.unlowered))

    def _learn(self, clause: Clause) -> None:
        if isinstance(clause, Takes) and not clause.space and clause.pile in self._limits:
            look = clause.cards
            if type(look) is Look and (look.pile, look.place) == (clause.pile, Place.TOP):
                if not look.build.removes_pairs:
                    self._limits[clause.pile].builds.append(look.build)
            elif look:
                self._unlimit([clause.pile])
        elif isinstance(clause, ActsAsSpace):
            self._unlimit([clause.pile])
        for effect in _flattened(getattr(clause, "effects", ())):
            self._learn_from(effect, clause)

    def _runs(self) -> list[Build]:
        """What the cards of a group may follow, as they land on a pile."""
        runs: list[Build] = []
        for lift in self.game.program.clauses:
            if isinstance(lift, Lifts) and lift.run:
                own = self._limits.get(lift.pile)
                runs += own.builds if lift.whole and own and own.is_all_built else [lift.run]
        return list(dict.fromkeys(runs))

    def _learn_from(self, effect: Effect, clause: Clause) -> None:
        if type(effect) is Transfer:
            target = effect.target
            refills = isinstance(clause, Settle) and clause.pile is target and target.kind.refill
            self._unlimit([] if refills else [target] if isinstance(target, Pile) else self.piles)
        elif type(effect) is Spread:
            self._learn_from_spread(effect, clause)
        elif type(effect) is Rearrange:
            self._learn_from_redeal(effect)
        elif type(effect) is CloseUp:
            self._close_up = self.needs_every_pile = True
        elif type(effect) is Tuck or type(effect) is TakeRun:
            self._unlimit([effect.target])
        elif type(effect) not in (Gather, UseRedeal):
            self._unlimit(self.piles)

    def _learn_from_spread(self, spread: Spread, clause: Clause) -> None:
        self._unlimit(spread.homes)
        is_a_row = isinstance(clause, Deal) and spread.source.name == "s" and spread.spaces is None
        once_round = (spread.turns or len(spread.targets)) == len({*spread.targets})
        for pile in self._limits.keys() & spread.targets:
            self.needs_every_pile = True
            if spread.spaces and spread.turns is None:
                continue  # A space takes any one card.
            limits = self._limits[pile]
            if is_a_row and once_round and self.game.rules.redeals == 0:
                limits.row = min(limits.row or len(spread.targets), len(spread.targets))
            else:
                limits.is_unlimited = True

    def _learn_from_redeal(self, redeal: Rearrange) -> None:
        rounds = -(-len(self.game.rules.pack) // max(1, len(redeal.targets)))
        for pile in self._limits.keys() & redeal.targets:
            self.needs_every_pile = True
            limits = self._limits[pile]
            limits.redealt = max(limits.redealt, rounds * redeal.targets.count(pile))
            limits.is_unlimited |= pile not in redeal.sources or bool(redeal.keeps)

    def _unlimit(self, piles: Iterable[Pile]) -> None:
        for pile in self._limits.keys() & piles:
            self._limits[pile].is_unlimited = True


reach_of = lru_cache(maxsize=4)(Reach)


def _flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield from _flattened(effect.effects) if type(effect) is If else [effect]
