"""How far a state looks from a win, and its stage. It mirrors the general search's heuristic."""

from functools import lru_cache

import cython

from sol_tool_solver.analysis import Analysis
from sol_tool_solver.heuristic import Weights, costs_of, staging_of
from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import filled, padded
from sol_tool_solver.kernel.encoding import (
    Encoding,
    by_card,
    by_pile,
    cards_mask,
    piles_mask,
    relation_of,
)
from sol_tool_solver.kernel.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, NONE, PILES, SIDES, STAGES


@lru_cache(maxsize=32)
def sooner_cards(analysis: Analysis, own_suit: bool) -> list[int]:
    """For each card, those that go home before it."""
    places = analysis.places
    return by_card(
        lambda card: cards_mask(
            other
            for other, place in places.items()
            if place < places.get(card, 0) and (other.suit is card.suit or not own_suit)
        )
    )


@lru_cache(maxsize=16)
def relations(analysis: Analysis) -> list[int]:
    """For each pile, a row for its build and then one for its runs."""
    kinds = (pile.kind for pile in analysis.piles)
    builds = (build for kind in kinds for build in (kind.build, kind.run or kind.build))
    return padded([mask for build in builds for mask in relation_of(build)], 2 * PILES * SIDES)


class Heuristic:
    """Adds up the weights over the board."""

    def __init__(
        self, analysis: Analysis, encoding: Encoding, weights: Weights, reader: Reader, board: Board
    ) -> None:
        self.reader, self.board = reader, board
        costs = {pile: costs_of(analysis, weights, pile) for pile in analysis.piles}
        self.card = by_pile(costs, lambda pile: costs[pile].card)
        self.filled = by_pile(costs, lambda pile: costs[pile].filled)
        self.order_matters = by_pile(costs, lambda pile: costs[pile].order_matters)
        self.builds = by_pile(costs, lambda pile: costs[pile].builds)
        self.relations = relations(analysis)
        self.sooner = sooner_cards(analysis, False)
        self.sooner_in_suit = sooner_cards(analysis, True)
        self.progress = encoding.progress if analysis.follows_progress else NONE
        self.pack_size, self.step = len(analysis.rules.pack), weights.card
        staging = staging_of(analysis)
        self.stage_piles, self.per_redeal = piles_mask(staging.piles), staging.per_redeal
        self.stage_by_progress = staging.by_progress
        self.face_down, self.blocks = weights.face_down, weights.blocks
        self.blocks_own_suit, self.buries_next = weights.blocks_own_suit, weights.buries_next
        self.tall = weights.tall
        self.marked_costs = filled(PILES)
        self.marked_wanted = self.marked_sum = 0
        self.unbuilt, self.broken_run = weights.unbuilt, weights.broken_run

    def mark(self) -> None:
        """Call this before the board is marked, so that `cost` need look only at what changes."""
        if self.progress == NONE:
            self.marked_sum = self.sum_of_costs(True)

    def cost(self) -> int:
        return 1 + (
            self.sum_of_costs(False) if self.progress == NONE else self.step * self.distance()
        )

    def sum_of_costs(self, keep: bool) -> int:
        board, total = self.board, self.marked_sum
        wanted = self.reader.wanted_at_home() if self.buries_next else 0
        stale = wanted != self.marked_wanted
        for item in range(board.pile_count if stale else board.touched_count):
            pile = item if stale else board.touched[item]
            cost = self.pile_cost(pile, wanted)
            total += cost - self.marked_costs[pile]
            if keep:
                self.marked_costs[pile] = cost
        if keep:
            self.marked_wanted = wanted
        return total

    def distance(self) -> int:
        return max(0, self.pack_size - self.reader.measure(self.progress))

    def stage(self) -> int:
        board = self.board
        left = self.per_redeal * board.redeals + (self.distance() if self.stage_by_progress else 0)
        for pile in range(board.pile_count):
            if self.stage_piles & board.bit[pile]:
                left += board.length[pile]
        return min(left, STAGES - 1)

    def pile_cost(self, pile: int, wanted: int) -> int:
        length = self.board.length[pile]
        cost = self.filled[pile] + self.card[pile] * length if length else 0
        if length and self.order_matters[pile]:
            cost += self.disorder(pile, wanted) + self.tall * length * length // 4
        return cost

    def disorder(self, pile: int, wanted: int) -> int:
        board, fits = self.board, 2 * pile * SIDES
        cost = beneath = 0
        below = -1
        for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
            card = board.cards[slot] & ~DOWN
            cost += self.face_down * (board.cards[slot] >= DOWN)
            cost += self.blocks * (beneath & self.sooner[card] != 0)
            cost += self.blocks_own_suit * (beneath & self.sooner_in_suit[card] != 0)
            cost += self.buries_next * (beneath & wanted != 0)
            if self.builds[pile] and below >= 0:
                cost += self.unbuilt * (not self.relations[fits + below] & board.bit[card])
                cost += self.broken_run * (
                    not self.relations[fits + SIDES + below] & board.bit[card]
                )
            beneath |= board.bit[card]
            below = board.cards[slot]
        return cost
