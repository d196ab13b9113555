"""What a game's rules prove. Every pruning is derived here, and none is asserted."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property, lru_cache
from itertools import combinations

from sol_solitaire import (
    Build,
    Card,
    FinishedRuns,
    Foundations,
    Game,
    Goal,
    Lift,
    Pile,
    PileKind,
    Position,
    Rank,
    Start,
    Stock,
)
from sol_solitaire.tools import overrides

_HARMLESS = {"shuffle", "lay_out", "progress", "tally", "explain_misfit"}
"""Overrides that change neither what is legal nor what a move does."""


class Shape:
    """Each part is worked out when it is first asked for."""

    def __init__(self, game: Game, base: Rank | None) -> None:
        self.game, self.base, self.rules = game, base, game.rules
        self.piles = list(game.piles)
        self.cards = frozenset(game.rules.pack)
        stock = game.rules.stock
        self.dealt_onto = game.piles.select(stock.onto) if stock else ()
        self.building = [pile for pile in self.piles if pile.kind.build and not pile.kind.home]
        self.foundations = [pile for pile in self.piles if isinstance(pile.kind, Foundations)]

    @cached_property
    def plain(self) -> bool:
        """Whether the rule data says everything. Any override turns every pruning off."""
        own = frozenset().union(*map(overrides, (self.rules, *self.rules.kinds)))
        moving_base = any(pile.kind.lift is not Lift.NONE for pile in self.foundations)
        odd_base = has_base(self.game) and (moving_base or not self.base)
        odd_faces = any(kind.turns_up == isinstance(kind, Stock) for kind in self.rules.kinds)
        return own <= _HARMLESS and not odd_base and not odd_faces

    @property
    def gathers_runs(self) -> bool:
        """Whether the game is won by whole runs, and not card by card."""
        finished = any(isinstance(kind, FinishedRuns) for kind in self.rules.kinds)
        return finished or self.rules.goal is Goal.RUNS

    def starters(self, kind: PileKind) -> frozenset[Card]:
        """The cards that an empty pile takes."""
        rank = self.base if kind.start is Start.BASE else kind.start
        return frozenset(card for card in self.cards if rank in (Start.ANY, card.rank))

    @cached_property
    def places(self) -> dict[Card, float]:
        """Roughly when each card goes home, from 0. It only ever guides a search."""
        found: dict[Card, list[int]] = {card: [] for card in self.cards}
        for kind in {pile.kind for pile in self.foundations}:
            cards, reached = self.starters(kind), set[Card]()
            for place in range(len(Rank)):
                for card in cards - reached:
                    found[card].append(place)
                reached |= cards
                cards = self.cards & {
                    then for card in cards for then in followers(kind.build, card)
                }
        return {card: sum(each) / len(each) if each else 0 for card, each in found.items()}

    @cached_property
    def children(self) -> dict[Card, frozenset[Card]]:
        """The cards that could be built on each, anywhere but at home."""
        builds = {pile.kind.build for pile in self.building}
        return {
            card: self.cards & {child for build in builds for child in followers(build, card)}
            for card in self.cards
        }

    @cached_property
    def regathers_rows(self) -> bool:
        """Whether a redeal gathers piles other than a single waste."""
        rows = len(self.dealt_onto) > 1 or any(pile.letter != "w" for pile in self.dealt_onto)
        return rows and self.rules.redeals != 0

    @cached_property
    def has_covers_or_pairs(self) -> bool:
        return any(pile.covered_by or pile.kind.removes_pairs for pile in self.piles)


def has_base(game: Game) -> bool:
    return any(kind.start is Start.BASE for kind in game.rules.kinds)


def followers(build: Build | None, card: Card) -> frozenset[Card]:
    return build.followers(card) if build else frozenset()


def is_settled(game: Game, position: Position) -> bool:
    """Whether nothing automatic is waiting to happen, as it may be in a position made by hand."""
    table = game.table(position)
    for pile in game.piles:
        pile.kind.settle(table, pile)
    return table.position() == position


class Pruning(Flag):
    """The ways to search less. Each loses no win, in the games for which it is derived."""

    SAFE_HOME = auto()
    SYMMETRY = auto()
    WHOLE_RUNS = auto()
    DEAD_ENDS = auto()
    STOCK_CYCLE = auto()


EVERY_PRUNING = ~Pruning(0)


@dataclass(frozen=True)
class HomeRule:
    """What is needed to tell that a card can go home without loss."""

    before: dict[Card, Card]
    """The card that each follows on its foundation. A starter has none."""
    children: dict[Card, frozenset[Card]]
    """The cards that could be built on each."""
    sources: frozenset[Pile]
    """The piles from which a card may be sent early."""
    cards_return: bool
    children_go_home: bool
    """Whether a child that could go home instead has no need of its parent."""


def analysis_of(game: Game, position: Position) -> "Analysis":
    """The analysis for a position, which depend on it only through its base rank."""
    return _analysis(game, game.table(position).base_rank if has_base(game) else None)


class Analysis(Shape):
    """What follows from a game's shape."""

    @cached_property
    def classes(self) -> list[int]:
        """For each pile, a number that it shares with the piles that it is interchangeable with."""

        def role(pile: Pile) -> Hashable:
            singled_out = any(pile in (*other.refill, *other.covered_by) for other in self.piles)
            if singled_out or pile.covered_by or pile in self.dealt_onto or not self.plain:
                return pile
            takers = ((pile in each.sources, pile in each.start_sources) for each in self.piles)
            return pile.kind, *takers

        roles = list(map(role, self.piles))
        return [roles.index(each) for each in roles]

    @cached_property
    def home_order(self) -> dict[Card, Card] | None:
        """The card before each, if every card has one way home and all must get there."""
        kinds = {pile.kind for pile in self.foundations}
        if not self.plain or self.rules.goal is not Goal.HOME or len(kinds) != 1:
            return None
        (kind,) = kinds
        starters, before = self.starters(kind), dict[Card, Card]()
        for card in starters:
            for _ in range((kind.capacity or 0) - 1):
                following = followers(kind.build, card) & self.cards
                if len(following) != 1 or following & {*starters, *before}:
                    return None
                before[next(iter(following))], card = card, next(iter(following))
        copies = {self.rules.pack.count(card) for card in self.cards}
        simple = not (isinstance(kind, FinishedRuns) or kind.sources or kind.start_sources)
        simple &= len(self.game.piles.home) == len(self.foundations) and not kind.refill
        simple &= not any(pile.kind.home for pile in self.dealt_onto)
        complete = {*starters, *before} == self.cards
        enough = len(copies) == 1 and len(self.foundations) == len(starters) * copies.pop()
        return before if simple and complete and enough else None

    @cached_property
    def home_rule(self) -> HomeRule | None:
        """None where the order of moves could change what is dealt, or a card has two ways home."""
        if self.home_order is None or self.has_covers_or_pairs or not self._timing_is_free:
            return None
        one_by_one = not self.rules.stock or self.rules.stock.turn == 1
        sources = (p for p in self.game.piles.in_play if one_by_one or p not in self.dealt_onto)
        ordered = all(
            pile.kind.lift in (Lift.NONE, Lift.TOP)
            or (pile.kind.lift in (Lift.RUN, Lift.SUPERMOVE) and pile.kind.run is None)
            for pile in self.piles
        )
        cards_return = self.foundations[0].kind.lift is not Lift.NONE
        if cards_return and not ordered:
            return None
        return HomeRule(self.home_order, self.children, frozenset(sources), cards_return, ordered)

    @cached_property
    def runs_stay_whole(self) -> bool:
        """Whether a run need only be split between piles to free a card for home."""
        kinds = {pile.kind for pile in self.building}
        if self.home_rule is None or len(kinds) != 1 or len(self.dealt_onto) > 1:
            return False
        (kind,) = kinds
        simple = kind.lift is Lift.RUN and kind.takes_groups and not (kind.run or kind.capacity)
        simple &= not (kind.sources or kind.start_sources or kind.refill)
        others = [pile for pile in self.game.piles.in_play if pile.kind is not kind]
        children = set(self.children.values())
        alike = all(one.isdisjoint(other) for one, other in combinations(children, 2))
        closed = all(pile.kind.start is Start.NEVER for pile in others)
        return simple and alike and closed and not set(self.dealt_onto) & set(self.building)

    @cached_property
    def can_find_dead_ends(self) -> bool:
        """Whether cards can be shown to be stuck for good. Where spaces take any card, few are."""
        roomy = any(pile.kind.start is Start.ANY or pile.refill for pile in self.piles)
        ordered = self.home_order is not None
        return ordered and not (self.has_covers_or_pairs or self.regathers_rows or roomy)

    @cached_property
    def only_target(self) -> Pile | None:
        """The one pile that all cards are played on, if each card there is built on only once."""
        takers = [p for p in self.piles if p.kind.build or p.kind.start is not Start.NEVER]
        if not self.plain or len(takers) != 1 or self.rules.redeals != 0:
            return None
        (pile,) = takers
        goal_is_elsewhere = pile.kind.home or (self.rules.goal is Goal.CLEAR and pile.letter != "t")
        by_hand = not any(each.refill or each.kind.removes_pairs for each in self.piles)
        by_hand &= not isinstance(pile.kind, FinishedRuns) and not pile.kind.takes_groups
        others_home = any(each is not pile for each in self.game.piles.home)
        sound = goal_is_elsewhere and by_hand and self.rules.goal is not Goal.RUNS
        return pile if sound and pile.kind.lift is Lift.NONE and not others_home else None

    @cached_property
    def stock_is_a_cycle(self) -> bool:
        """Whether turning cards is free, and matters only to the next play from the waste."""
        if not self.plain or self.rules.redeals is not None or len(self.dealt_onto) != 1:
            return False
        (waste,) = self.dealt_onto
        kind, stock = waste.kind, self.game.piles["s"]
        inert = not (kind.build or kind.capacity or kind.start is not Start.NEVER or kind.home)
        inert &= kind.lift is Lift.TOP and stock.kind.start is Start.NEVER and not stock.kind.build
        feeds = any({waste, stock} & {*pile.refill} for pile in self.piles) or bool(waste.refill)
        return inert and waste.letter == "w" and not feeds and not self.has_covers_or_pairs

    @cached_property
    def suits_matter_only_at_home(self) -> bool:
        """Whether it is worth a try to take cards of one rank as alike. That proves no loss."""
        blind = all(
            len({child.suit for child in each}) in (0, 4) for each in self.children.values()
        )
        return blind and bool(self.building) and self.home_order is not None

    @cached_property
    def gains_by_streamlining(self) -> bool:
        """Whether ignoring suits, or sending every card home at once, would search much less."""
        holds_back = self.home_rule and any(len(each) > 1 for each in self.children.values())
        return self.suits_matter_only_at_home or bool(holds_back)

    @cached_property
    def _timing_is_free(self) -> bool:
        """Whether sending a card home sooner leaves the stock's order and the refills as good."""
        stock = self.rules.stock
        if self.regathers_rows or (stock and self.dealt_onto and not stock.into_spaces):
            return False
        refilled = {pile.kind for pile in self.piles if pile.refill}
        if not refilled:
            return True
        tableau = {pile.kind for pile in self.building}
        from_reserve = all(kind.refill == "r" and not kind.sources for kind in refilled)
        simple = len(self.game.piles.select("r")) == 1 and not set(self.dealt_onto) & {
            *self.building
        }
        return refilled == tableau and len(tableau) == 1 and from_reserve and simple


@lru_cache(maxsize=32)
def _analysis(game: Game, base: Rank | None) -> Analysis:
    return Analysis(game, base)
