"""How far a position looks from a win. This orders a search, and never decides a deal."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sol_solitaire import Card, Cards, Goal, Pile, Position
from sol_solitaire.tools import overrides
from sol_tool_solver.analysis import Analysis

_PROGRESS_RANGE = 1000
_CARDS_A_PASS = 106


class Weights(NamedTuple):
    """The cost of each thing that stands in the way."""

    card: int = 4
    """For each card that must still leave its pile."""
    face_down: int = 6
    blocks: int = 2
    """For a card that lies over one that goes home sooner."""
    blocks_own_suit: int = 2
    unbuilt: int = 1
    """For a card that does not follow the one under it."""
    broken_run: int = 0
    """For a card that cannot be moved along with the one under it."""
    filled: int = 4
    """For a pile in use, if it would take cards when empty."""
    buries_next: int = 1
    """For each card over one that could go home now."""
    tall: int = 0
    """For each pile, times a quarter of the square of its height."""
    in_cell: int = 2
    in_reserve: int = 6
    in_waste: int = 1
    in_stock: int = 1
    deal: int = 0
    """In a plan, for ending with a deal."""
    crowding: int = 2
    """For each doubling of the states already met that look the same."""
    moves: int = 2
    """For each eight moves made."""
    turns: int = 4
    """How many expansions in eight go round the stages of the game, and not to the best of all."""


class PileCosts(NamedTuple):
    """The weights as they apply to one pile."""

    card: int
    filled: int
    order_matters: bool
    builds: bool


class Style(NamedTuple):
    """The weights for one shape of game. They were tuned on seeds from 1000 on."""

    solving: Weights
    planning: Weights
    """For choosing between lines that end at an unknown card."""
    trying: Weights
    """For the short searches that try a plan on a sample."""


def _style(solving: Weights, **planning: int) -> Style:
    greedy = solving._replace(turns=0)
    return Style(solving, greedy._replace(**planning), greedy)


_SOLVING_RUNS = Weights(
    card=1,
    face_down=9,
    blocks=0,
    blocks_own_suit=0,
    unbuilt=0,
    broken_run=6,
    buries_next=0,
    moves=0,
    turns=8,
)
# Left cheap, the stock keeps a trial from dealing into the sample, which would only add noise.
_TIDYING = _SOLVING_RUNS._replace(
    face_down=12, filled=15, unbuilt=3, broken_run=13, in_stock=0, turns=0
)
_RUNS = Style(_SOLVING_RUNS, _TIDYING._replace(deal=10), _TIDYING)
_ONE_PILE = _style(Weights(blocks=0, buries_next=0, tall=1, crowding=0, turns=6))
_ONE_PASS = _style(Weights(filled=0, buries_next=0, in_stock=3, moves=0, turns=2), filled=4)
_CYCLE = _style(Weights(face_down=9, buries_next=0, in_reserve=0), in_reserve=6, deal=4)
_OTHER = _style(Weights(), deal=4)._replace(trying=Weights())


def style_of(analysis: Analysis) -> Style:
    """The weights for a game, by the shape of its rules."""
    rules = analysis.rules
    if analysis.gathers_runs:
        return _RUNS
    if not any(pile.letter == "t" for pile in analysis.building):
        return _ONE_PILE if analysis.building or len(analysis.foundations) == 1 else _OTHER
    if rules.redeals is None:
        return _CYCLE
    return (
        _ONE_PASS
        if len(analysis.dealt_onto) == 1 and len(rules.pack) > len(analysis.cards)
        else _OTHER
    )


def costs_of(analysis: Analysis, weights: Weights, pile: Pile) -> PileCosts:
    """How a pile's cards count."""
    if pile not in analysis.game.piles.in_play:
        return PileCosts(0, 0, False, False)
    if analysis.rules.goal is Goal.CLEAR and pile.letter != "t":
        return PileCosts(weights.in_waste * (pile.letter == "w"), 0, False, False)
    extra = {
        "c": weights.in_cell,
        "r": weights.in_reserve,
        "w": weights.in_waste,
        "s": weights.in_stock,
    }
    comes_round = pile.letter == "s" or (pile.letter == "w" and analysis.rules.redeals is None)
    space = pile.letter == "t" and bool(analysis.starters(pile.kind)) and not pile.refill
    card = weights.card + extra.get("s" if comes_round else pile.letter, 0)
    builds = pile in analysis.building and not pile.kind.removes_pairs
    return PileCosts(card, weights.filled * space, not comes_round, builds)


class Staging(NamedTuple):
    """What adds up to a position's stage, which is lower the later it is in the game."""

    piles: Sequence[Pile]
    """Their cards are counted."""
    per_redeal: int
    by_progress: bool
    """Whether the progress that is still to be made is counted too."""


def staging_of(analysis: Analysis) -> Staging:
    """How much is left to deal; or where dealing does not run out, how much is left to play."""
    rules, stock = analysis.rules, analysis.game.piles.select("s")
    per_redeal = _CARDS_A_PASS if rules.redeals else 0
    if analysis.dealt_onto and rules.redeals is not None:
        return Staging(stock, per_redeal, False)
    if analysis.follows_progress:
        return Staging(stock, per_redeal, True)
    waiting = [pile for pile in analysis.to_empty if pile.letter != "t" or not analysis.dealt_onto]
    return Staging(waiting, per_redeal, False)


class Heuristic:
    """The weights, added up pile by pile; or a game's own `progress`, where it has one."""

    def __init__(self, analysis: Analysis, weights: Weights) -> None:
        self._game, self._weights, self._places = analysis.game, weights, analysis.places
        self._piles = analysis.piles
        self._costs = [costs_of(analysis, weights, pile) for pile in analysis.piles]
        own_progress = "progress" in overrides(analysis.rules)
        self._by_progress = own_progress or analysis.follows_progress
        self._most_progress = _PROGRESS_RANGE if own_progress else len(analysis.rules.pack)
        self._staging = staging_of(analysis)
        self._pile_cost = lru_cache(maxsize=2**14)(self._work_out)

    def cost(self, position: Position) -> int:
        """Above 0, and lower nearer a win."""
        if self._by_progress:
            return 1 + self._weights.card * self._distance(position)
        table, homes = self._game.table(position), self._game.piles.home
        wanted = frozenset[Card]().union(
            *map(table.wanted, homes if self._weights.buries_next else ())
        )
        return 1 + sum(
            self._pile_cost(index, cards, wanted) for index, cards in enumerate(position.cards)
        )

    def stage(self, position: Position) -> int:
        """Lower the later it is in the game."""
        piles, per_redeal, by_progress = self._staging
        left = sum(len(position.cards[pile.index]) for pile in piles)
        return (
            left + per_redeal * (position.redeals or 0) + (by_progress and self._distance(position))
        )

    def _distance(self, position: Position) -> int:
        return max(0, self._most_progress - self._game.progress(position))

    def _work_out(self, index: int, cards: Cards, wanted: frozenset[Card]) -> int:
        costs, weights, kind = self._costs[index], self._weights, self._piles[index].kind
        cost = costs.filled * bool(cards) + costs.card * len(cards)
        if not costs.order_matters:
            return cost
        cost += weights.tall * len(cards) ** 2 // 4
        soonest: dict[object, float] = {}
        buries = False
        for place, card in enumerate(cards):
            cost += weights.buries_next * buries
            buries |= card.up in wanted
            when = self._places[card.up]
            cost += weights.face_down * (not card.face_up)
            for among, weight in ((None, weights.blocks), (card.suit, weights.blocks_own_suit)):
                cost += weight * (soonest.get(among, when) < when)
                soonest[among] = min(soonest.get(among, when), when)
            if place and costs.builds and kind.build:
                cost += weights.unbuilt * (card.up not in kind.build.followers(cards[place - 1]))
                cost += weights.broken_run * (
                    card.up not in kind.run_build.followers(cards[place - 1])
                )
        return cost
