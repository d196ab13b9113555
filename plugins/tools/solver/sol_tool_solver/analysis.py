"""What a game's rules prove. Every pruning is derived here, and none is asserted."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, cached_property, lru_cache
from itertools import combinations, pairwise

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
)
from sol_solitaire import vocabulary as words
from sol_solitaire.primitives import CardCount, ForbidDeal, Look, Takes, Win
from sol_tool_solver.symmetry import are_interchangeable, given_clauses


class Pruning(Flag):
    """The ways to search less. Each loses no win, in the games for which it is derived."""

    SAFE_HOME = auto()
    SYMMETRY = auto()
    WHOLE_RUNS = auto()
    DEAD_ENDS = auto()
    STOCK_CYCLE = auto()
    TWINS = auto()
    """It needs WHOLE_RUNS."""
    ENDS_MEET = auto()
    DEAL_FIRST = auto()
    CONNECTED = auto()


EVERY_PRUNING = ~Pruning(0)

_CARD_BY_CARD: set[Hashable] = {
    *("build", "sources", "capacity", "takes_groups", "refill", "turns_up", "covered_by", "onto"),
    *("start", Start.ANY, Start.NEVER, Start.BASE, Goal.HOME),
    *(Lift.NONE, Lift.TOP, Lift.RUN, Lift.SUPERMOVE, Lift.TOP_OR_PILE, Lift.ANY),
}
_OTHER_ENDS: set[Hashable] = {"alone", "FinishedRuns", Goal.CLEAR, Goal.RUNS}
_LINE: set[Hashable] = {words.DealToSpace, words.MoveWhole, words.Reach, words.OnePile}

PROVED_FOR: dict[Pruning, set[Hashable]] = {
    Pruning.SAFE_HOME: _CARD_BY_CARD,
    Pruning.WHOLE_RUNS: _CARD_BY_CARD,
    Pruning.TWINS: _CARD_BY_CARD,
    Pruning.ENDS_MEET: _CARD_BY_CARD | {words.MergeOnto},
    Pruning.DEAL_FIRST: _CARD_BY_CARD | _LINE,
    Pruning.CONNECTED: _CARD_BY_CARD | _LINE,
    Pruning.DEAD_ENDS: _CARD_BY_CARD | {Goal.CLEAR},
    Pruning.STOCK_CYCLE: _CARD_BY_CARD | _OTHER_ENDS,
    Pruning.SYMMETRY: {
        *_CARD_BY_CARD,
        *_OTHER_ENDS,
        *("pairs", "turns_up=True", "turns_up=False"),
        *(words.DiscardBeaten, words.FollowLeft, words.Shuttle, words.MoveWhole),
        *(words.ChooseBase, words.OwnColumn, words.Reach, words.StartInOrder),
        *(words.MergeOnto, words.Refill),
        *(words.DealLastCards, words.DealToSpace, words.FillBeforeDealing),
        *(words.Reshuffle, words.ReshuffleRows, words.SpreadAgain),
        *(words.AllFaceUp, words.CardsHome, words.OnePile, words.RowsInOrder),
    },
}
"""The words, as `Program.terms` has them, for which each pruning is proved. Others turn it off."""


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


class Analysis:
    """What follows from a game's rules. Each part is worked out when it is first asked for."""

    def __init__(self, game: Game, base: Rank | None) -> None:
        self.game, self.base, self.rules = game, base, game.rules
        self.piles = list(game.piles)
        self.cards = frozenset(game.rules.pack)
        stock = game.rules.stock
        self.dealt_onto = game.piles.select(stock.onto) if stock else ()
        self.building = [pile for pile in self.piles if pile.kind.build and not pile.kind.home]
        self.foundations = [pile for pile in self.piles if isinstance(pile.kind, Foundations)]

    @cached_property
    def proved(self) -> Pruning:
        """The prunings that are proved for every word of the game. An override leaves none."""
        program, proved = self.game.program, Pruning(0)
        for pruning, terms in PROVED_FOR.items():
            if program.terms <= terms and not program.unlowered:
                proved |= pruning
        base_may_change = has_base(self.game) and not self.base_is_fixed
        return proved & Pruning.SYMMETRY if base_may_change else proved

    @cached_property
    def base_is_fixed(self) -> bool:
        """Whether the game has a base rank, and the card that gives it is sure to stay."""
        if not self.base:
            return False
        first = self.game.piles["f1"]
        taken = first.kind.lift is not Lift.NONE or first.kind.removes_pairs
        taken |= first in self.dealt_onto or any(first in pile.refill for pile in self.piles)
        return not taken and not given_clauses(self.game)

    @cached_property
    def to_empty(self) -> tuple[Pile, ...]:
        """The piles whose cards stand between the player and a usual goal."""
        piles = self.game.piles
        return piles.select("t") if self.rules.goal is Goal.CLEAR else piles.in_play

    @cached_property
    def follows_progress(self) -> bool:
        """Whether the game has a goal of its own, other than cards home. It guides a search."""
        win = next(each for each in self.game.program.clauses if isinstance(each, Win))
        counts_home = isinstance(win.progress, CardCount) and self.game.piles.home
        return not isinstance(self.rules.goal, Goal) and not counts_home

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
    def series(self) -> dict[Pile, dict[Card, int]]:
        """For each foundation, the first place on it that each card could have."""

        @cache
        def places_on(kind: PileKind) -> dict[Card, int]:
            cards, found = self.starters(kind), dict[Card, int]()
            for place in range(len(Rank)):
                found |= dict.fromkeys(cards - found.keys(), place)
                cards = self.cards & {
                    then for card in cards for then in followers(kind.build, card)
                }
            return found

        return {pile: places_on(pile.kind) for pile in self.foundations}

    @cached_property
    def places(self) -> dict[Card, float]:
        """Roughly when each card goes home, from 0. It only ever guides a search."""
        if self.gathers_runs:
            return {card: card.rank - 1 for card in self.cards}
        for clause in self.game.program.clauses if not self.foundations else ():
            if (
                isinstance(clause, Takes)
                and clause.pile.kind.home
                and isinstance(clause.cards, Look)
            ):
                return {card: len(clause.cards.build.followers(card)) for card in self.cards}
        ways = {pile.kind: places for pile, places in self.series.items()}.values()
        found = {card: [each[card] for each in ways if card in each] for card in self.cards}
        return {card: sum(each) / len(each) if each else 0 for card, each in found.items()}

    @cached_property
    def urgency(self) -> dict[Card, int]:
        """From 16 for the cards that go home first, to 0 for those that go last."""
        last = max(self.places.values()) or 1
        return {card: round(16 * (1 - place / last)) for card, place in self.places.items()}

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
    def piles_covered(self) -> Counter[Pile]:
        """How many piles each one covers, directly or through others."""
        found = Counter[Pile]()
        for pile in self.piles:
            covers, more = set[Pile](), set(pile.covered_by)
            while more:
                covers |= more
                more = {cover for each in more for cover in each.covered_by} - covers
            found.update(covers)
        return found

    @cached_property
    def has_covers(self) -> bool:
        return any(pile.covered_by for pile in self.piles)

    @cached_property
    def classes(self) -> list[int]:
        """For each pile, a number that it shares with the piles that it is interchangeable with."""
        is_proved = Pruning.SYMMETRY in self.proved
        return self.likely_classes if is_proved else [pile.index for pile in self.piles]

    @cached_property
    def likely_classes(self) -> list[int]:
        """The same, even with words for which that is not proved. It may then prove no loss."""

        def role(pile: Pile) -> Hashable:
            singled_out = any(pile in (*other.refill, *other.covered_by) for other in self.piles)
            singled_out |= pile.name == "f1" and has_base(self.game) and not self.base_is_fixed
            if singled_out or pile.covered_by or pile in self.dealt_onto:
                return pile
            takers = ((pile in each.sources, pile in each.start_sources) for each in self.piles)
            return pile.kind, *takers

        classes = [pile.index for pile in self.piles]
        for left, right in pairwise(self.piles):
            if role(left) == role(right) and are_interchangeable(self.game, left, right):
                classes[right.index] = classes[left.index]
        return classes

    @cached_property
    def home_order(self) -> dict[Card, Card] | None:
        """The card before each, if every card has one way home and all must get there."""
        kinds = {pile.kind for pile in self.foundations}
        if Pruning.SAFE_HOME not in self.proved or len(kinds) != 1:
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
        simple = not (kind.sources or kind.start_sources)
        simple &= len(self.game.piles.home) == len(self.foundations) and not kind.refill
        simple &= not any(pile.kind.home for pile in self.dealt_onto)
        complete = {*starters, *before} == self.cards
        enough = len(copies) == 1 and len(self.foundations) == len(starters) * copies.pop()
        return before if simple and complete and enough else None

    @cached_property
    def home_rule(self) -> HomeRule | None:
        """None where the order of moves could change what is dealt, or a card has two ways home."""
        if self.home_order is None or self.has_covers or not self._timing_is_free:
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
        if Pruning.WHOLE_RUNS not in self.proved or self.home_rule is None:
            return False
        if len(kinds) != 1 or len(self.dealt_onto) > 1:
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
    def runs_can_swap(self) -> bool:
        """Whether it is all one which of two like cards a run lies on.

        If one of them is bare the run can cross over, and if neither is then neither can be used.
        A card must not be able to come round to itself, or its own run could be the bare one.
        """
        cards = self.cards
        for _ in self.cards if self.runs_stay_whole else ():
            cards = frozenset(child for card in cards for child in self.children[card])
        return not cards

    @cached_property
    def ends_meet(self) -> bool:
        """Whether each suit goes home from both ends, so that no card is worth keeping out.

        The only card that could go on an end card is the next, which could follow it home.
        """
        others = [pile for pile in self.piles if pile not in self.foundations]
        if Pruning.ENDS_MEET not in self.proved or others != self.building or self.has_covers:
            return False
        plain = all(not (p.refill or p.kind.removes_pairs) for p in self.piles)
        plain &= all(p.kind.lift is Lift.TOP and p.kind.start is Start.NEVER for p in others)
        plain &= all(
            p.kind.lift is Lift.NONE and not (p.kind.sources or p.kind.start_sources)
            for p in self.foundations
        )
        plain &= all(clause.pile in self.foundations for clause in given_clauses(self.game))  # type: ignore[attr-defined]
        ranks = sorted({card.rank for card in self.cards})
        suits = {card.suit for card in self.cards}

        def step(card: Card, by: int) -> set[Card]:
            return {c for c in self.cards if c.suit is card.suit and c.rank == card.rank + by}

        def ways(start: Rank, by: int) -> int:
            return sum(
                kind.start is start
                and (kind.capacity or 0) >= len(ranks)
                and all(followers(kind.build, c) & self.cards == step(c, by) for c in self.cards)
                for kind in (pile.kind for pile in self.foundations)
            )

        one_pack = len(self.rules.pack) == len(self.cards) == len(ranks) * len(suits)
        close = all(self.children[card] <= step(card, 1) | step(card, -1) for card in self.cards)
        both = ways(ranks[0], 1) == ways(ranks[-1], -1) == len(suits) == len(self.foundations) / 2
        return plain and one_pack and close and both and self.rules.goal is Goal.HOME

    @cached_property
    def is_a_line(self) -> bool:
        """Whether cards are dealt to the end of a line, where they are in the way of no move."""
        program, line = self.game.program, self.game.piles.select("t")
        if Pruning.DEAL_FIRST not in self.proved or not program.terms >= _LINE:
            return False
        given = [word for word in program.words if type(word) in _LINE]
        whole = all(getattr(word, "onto", word.piles) == "t" for word in given)
        plain = all(
            pile.kind.start is Start.NEVER and not (pile.kind.capacity or pile.kind.removes_pairs)
            for pile in self.piles
        )
        plain &= not (self.has_covers or any(pile.refill for pile in self.piles))
        plain &= self.game.piles["s"].kind.lift is Lift.NONE and not self.game.piles["s"].kind.build
        return whole and plain and len(self.piles) - 1 == len(line) >= len(self.rules.pack)

    @cached_property
    def dealing_waits_for_spaces(self) -> bool:
        """Whether spaces may have to be filled before a deal. It only ever guides a search."""
        banned = any(isinstance(clause, ForbidDeal) for clause in self.game.program.clauses)
        return banned or bool(self.rules.stock and not self.rules.stock.into_spaces)

    @cached_property
    def can_find_dead_ends(self) -> bool:
        """Whether cards can be shown to be stuck for good. Where spaces take any card, few are."""
        roomy = any(pile.kind.start is Start.ANY or pile.refill for pile in self.piles)
        ordered = Pruning.DEAD_ENDS in self.proved and self.home_order is not None
        return ordered and not (self.has_covers or self.regathers_rows or roomy)

    @cached_property
    def only_target(self) -> Pile | None:
        """The one pile that all cards are played on, if each card there is built on only once."""
        takers = [p for p in self.piles if p.kind.build or p.kind.start is not Start.NEVER]
        if Pruning.DEAD_ENDS not in self.proved or len(takers) != 1 or self.rules.redeals != 0:
            return None
        (pile,) = takers
        goal_is_elsewhere = pile.kind.home or (self.rules.goal is Goal.CLEAR and pile.letter != "t")
        by_hand = not any(each.refill for each in self.piles) and not pile.kind.takes_groups
        others_home = any(each is not pile for each in self.game.piles.home)
        sound = goal_is_elsewhere and by_hand
        return pile if sound and pile.kind.lift is Lift.NONE and not others_home else None

    @cached_property
    def stock_is_a_cycle(self) -> bool:
        """Whether turning cards is free, and matters only to the next play from the waste."""
        unlimited = self.rules.redeals is None and len(self.dealt_onto) == 1
        if Pruning.STOCK_CYCLE not in self.proved or not unlimited:
            return False
        (waste,) = self.dealt_onto
        kind, stock = waste.kind, self.game.piles["s"]
        inert = not (kind.build or kind.capacity or kind.start is not Start.NEVER or kind.home)
        inert &= kind.lift is Lift.TOP and stock.kind.start is Start.NEVER and not stock.kind.build
        feeds = any({waste, stock} & {*pile.refill} for pile in self.piles) or bool(waste.refill)
        inert &= not self.dealing_waits_for_spaces
        return inert and waste.letter == "w" and not feeds and not self.has_covers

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


def analysis_of(game: Game, position: Position) -> Analysis:
    """The analysis for a position, which depends on it only through its base rank."""
    return _analysis(game, game.table(position).base_rank if has_base(game) else None)


@lru_cache(maxsize=32)
def _analysis(game: Game, base: Rank | None) -> Analysis:
    return Analysis(game, base)


def has_base(game: Game) -> bool:
    return any(kind.start is Start.BASE for kind in game.rules.kinds)


def followers(build: Build | None, card: Card) -> frozenset[Card]:
    return build.followers(card) if build else frozenset()


def is_settled(game: Game, position: Position) -> bool:
    """Whether nothing automatic is waiting to happen, as it may be in a position made by hand."""
    table = game.table(position)
    for pile in game.piles:
        pile.kind.settle(table, pile)
    game.rules.settle(table)
    return table.position() == position
