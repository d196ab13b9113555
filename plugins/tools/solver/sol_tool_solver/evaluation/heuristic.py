"""How far a position looks from a win. This orders a search, and never decides a deal."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sol_solitaire import Card, Cards, Pile, Position, Rank
from sol_solitaire.tools import overrides
from sol_tool_solver.analysis import Analysis, Role
from sol_tool_solver.evaluation.weights import Weights

_PROGRESS_RANGE = 1000
_CARDS_A_PASS = 106


class PileCosts(NamedTuple):
    """The weights as they apply to one pile."""

    card: int = 0
    filled: int = 0
    tall: int = 0
    level: int = 0
    """The height from which `tall` is counted, up or down."""
    order: int = 0
    """How many sixteenths of the costs of its order count."""
    builds: bool = False


def costs_of(analysis: Analysis, weights: Weights, pile: Pile) -> PileCosts:
    """How a pile's cards count."""
    facts, role = analysis.facts[pile], analysis.roles[pile]
    if pile in analysis.facts.foundations:
        return PileCosts(tall=weights.uneven, level=facts.capacity or len(Rank))
    if pile not in analysis.to_empty:
        return PileCosts(weights.in_waste if role is Role.WASTE else 0)
    if role is Role.STOCK or (role is Role.WASTE and analysis.facts.dealing.redeals is None):
        return PileCosts(weights.in_stock)
    card, order = {
        Role.CELL: (weights.in_cell, 0),
        Role.RESERVE: (weights.in_reserve, weights.reserve_order),
        Role.WASTE: (weights.in_waste, weights.waste_order),
    }.get(role, (weights.in_tableau, 16))
    card += weights.covering * analysis.piles_covered[pile]
    filled = weights.filled if role is Role.TABLEAU and pile in roomy_piles(analysis) else 0
    builds = bool(facts.build) and not facts.removes_pairs
    return PileCosts(card, filled, weights.tall * order // 16, 0, order, builds)


@lru_cache(maxsize=32)
def roomy_piles(analysis: Analysis) -> frozenset[Pile]:
    """The cells, and the piles that are worth having empty."""
    piles = (analysis.facts[pile] for pile in analysis.piles_in_role(Role.CELL, Role.TABLEAU))
    return frozenset(each.pile for each in piles if each.starters and not each.refill)


class Staging(NamedTuple):
    """What adds up to a position's stage, which is lower the later it is in the game."""

    piles: Sequence[Pile]
    """Their cards are counted."""
    per_redeal: int
    by_progress: bool
    """Whether the progress that is still to be made is counted too."""


def staging_of(analysis: Analysis) -> Staging:
    """How much is left to deal; or where dealing does not run out, how much is left to play."""
    dealing, stock = analysis.facts.dealing, analysis.piles_in_role(Role.STOCK)
    per_redeal = _CARDS_A_PASS if analysis.game.rules.redeals else 0
    if analysis.follows_progress and (dealing.irregular or not dealing.onto):
        return Staging(stock, per_redeal, True)
    is_drawn_from = any(analysis.facts[pile].lifts for pile in stock)
    if (dealing.onto or is_drawn_from) and dealing.redeals is not None:
        return Staging(stock, per_redeal, False)
    if analysis.follows_progress:
        return Staging(stock, per_redeal, True)
    tableau = analysis.piles_in_role(Role.TABLEAU) if dealing.onto else ()
    return Staging([pile for pile in analysis.to_empty if pile not in tableau], per_redeal, False)


class Heuristic:
    """The weights, added up pile by pile; or a game's own `progress`, where it overrides that.

    It leaves out `unrelated_tops`, `stranded` and the series, which need the kernel's speed.
    """

    def __init__(self, analysis: Analysis, weights: Weights) -> None:
        self._game, self._weights, self._analysis = analysis.game, weights, analysis
        self._costs = [costs_of(analysis, weights, pile) for pile in analysis.piles]
        self._own_progress = "progress" in overrides(analysis.game.rules)
        self._most_progress = (
            _PROGRESS_RANGE if self._own_progress else len(analysis.game.rules.pack)
        )
        self._staging, self._roomy = staging_of(analysis), roomy_piles(analysis)
        self._pile_cost = lru_cache(maxsize=2**14)(self._work_out)

    def cost(self, position: Position) -> int:
        """Above 0, and lower nearer a win."""
        weights, cost = self._weights, 1
        if self._own_progress:
            return cost + Weights().step * self._distance(position)
        if self._analysis.follows_progress:
            cost += weights.step * self._distance(position)
        table, homes = self._game.table(position), self._game.piles.home
        wanted = frozenset[Card]().union(*map(table.wanted, homes if weights.buries_next else ()))
        cost += weights.cramped >> sum(not position.cards[pile.index] for pile in self._roomy)
        cost += 0 if position.redeals is None else weights.last_pass >> position.redeals
        return cost + sum(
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
        costs, weights = self._costs[index], self._weights
        cost = costs.filled * bool(cards) + costs.card * len(cards)
        cost += costs.tall * (len(cards) - costs.level) ** 2 // 16
        if not costs.order:
            return cost
        lowest = next((n for n, card in enumerate(cards, 1) if card.up in wanted), len(cards))
        cost += (len(cards) - lowest) * weights.buries_next * costs.order // 16
        disorder = sum(self._disorder(index, cards[:n], card) for n, card in enumerate(cards))
        return cost + costs.order * disorder // 16

    def _disorder(self, index: int, under: Cards, lying: Card) -> int:
        """What one card costs for lying on some others."""
        weights, analysis, card = self._weights, self._analysis, lying.up
        pile, beneath = analysis.piles[index], [each.up for each in under]
        sooner = [each for each in beneath if analysis.places[each] < analysis.places[card]]
        hidden = not all(each.face_up for each in under)
        cost = weights.blocks * bool(sooner)
        cost += weights.buries_early * sum(analysis.urgency[each] for each in beneath) // 64
        cost += weights.blocks_own_suit * any(each.suit is card.suit for each in sooner)
        cost += weights.buries_parent * any(
            card in analysis.facts.children[each] for each in beneath
        )
        if lying.face_up:
            cost += weights.over_face_down * hidden
        else:
            cost += weights.face_down + weights.deep * len(under) // 4
            cost += weights.hiding * (not hidden)
        if not under:
            return cost + weights.low_base * analysis.urgency[card] // 16
        cost += weights.inverted * (beneath[-1] in sooner)
        build, run = analysis.facts[pile].build, analysis.runs[pile]
        if self._costs[index].builds and build and run:
            if card not in build.followers(under[-1]):
                cost += weights.unbuilt + weights.blocks_unbuilt * bool(sooner)
            cost += weights.broken_run * (card not in run.followers(under[-1]))
        return cost
