"""How far a position looks from a win, for the general search."""

from functools import lru_cache

from sol_solitaire import Cards, Position
from sol_solitaire.tools import overrides
from sol_tool_solver.facts import Facts
from sol_tool_solver.weights import Weights, costs_of

_PROGRESS_RANGE = 1000


class Estimate:
    """The weights, added up pile by pile; or a game's own `progress`, where it has one."""

    def __init__(self, facts: Facts, weights: Weights) -> None:
        self._game, self._weights, self._places = facts.game, weights, facts.places
        self._piles = facts.piles
        self._costs = [costs_of(facts, weights, pile) for pile in facts.piles]
        self._own_progress = "progress" in overrides(facts.rules)
        self._pile_cost = lru_cache(maxsize=2**14)(self._work_out)

    def cost(self, position: Position) -> int:
        """Above 0, and lower nearer a win."""
        if self._own_progress:
            return max(1, (_PROGRESS_RANGE - self._game.progress(position)) * self._weights.card)
        return 1 + sum(map(self._pile_cost, range(len(self._piles)), position.cards))

    def stage(self, position: Position) -> int:
        """How much is left to deal; or where dealing does not run out, the progress to make."""
        game = self._game
        if game.rules.redeals is None or not (game.rules.stock or game.rules.redeals):
            return -game.progress(position)
        stock = len(position["s"]) if game.rules.stock else 0
        return (position.redeals or 0) * _PROGRESS_RANGE + stock

    def _work_out(self, index: int, cards: Cards) -> int:
        costs, weights, kind = self._costs[index], self._weights, self._piles[index].kind
        cost = costs.filled * bool(cards) + costs.card * len(cards)
        if not costs.order_matters:
            return cost
        cost += weights.tall * len(cards) ** 2 // 4
        soonest: dict[object, float] = {}
        for place, card in enumerate(cards):
            when = self._places[card.up]
            cost += weights.face_down * (not card.face_up)
            for among, weight in ((None, weights.blocks), (card.suit, weights.blocks_own_suit)):
                cost += weight * (soonest.get(among, when) < when)
                soonest[among] = min(soonest.get(among, when), when)
            if place and costs.builds and kind.build and not kind.removes_pairs:
                cost += weights.unbuilt * (card.up not in kind.build.followers(cards[place - 1]))
                cost += weights.broken_run * (
                    card.up not in kind.run_build.followers(cards[place - 1])
                )
        return cost
