"""How well piles are laid out for foundations that each want the ranks in an order of their own."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.tables import WeightTables
from sol_tool_solver.kernel.rules.board import Board

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, NO_COST, SERIES, SIDES


class Series:
    """The cost of a pile whose cards are each meant for one foundation, by Viterbi's method."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.costs = filled(SERIES)
        """For each foundation, the least cost of a pile whose top card is meant for it."""
        self.waits = filled(SERIES)
        """For each foundation, the cards that it wants before that one."""
        self.new_costs = filled(SERIES)
        self.new_waits = filled(SERIES)

    def weigh(self, weight_tables: WeightTables) -> None:
        weights, self.count = weight_tables.weights, weight_tables.series_count
        self.homes = weight_tables.series_homes
        self.places = weight_tables.series_places
        self.gap, self.crossing = weights.series_gap, weights.series_crossing
        self.skip, self.floor = weights.series_skip, weights.series_floor
        self.late, self.deadlock = weights.series_late, weights.series_deadlock
        self.close = weights.series_close

    def cost(self, pile: int) -> int:
        board, least = self.board, 0
        for place in range(board.length[pile]):
            card, least = board.cards[pile * DEPTH + place] & ~DOWN, NO_COST
            for home in range(self.count):
                wait = self.places[home * SIDES + card] - board.length[self.homes[home]]
                cost = NO_COST
                if wait >= 0 and place:
                    for below in range(self.count):
                        cost = min(cost, self.costs[below] + self.link(home, wait, below))
                elif wait >= 0:
                    cost = self.floor * (12 - self.places[home * SIDES + card])
                self.new_costs[home], self.new_waits[home] = cost, wait
                least = min(least, cost)
            for home in range(self.count):
                self.costs[home], self.waits[home] = self.new_costs[home], self.new_waits[home]
        return min(least, DEPTH * self.deadlock)

    def link(self, home: int, wait: int, below: int) -> int:
        """The cost of a card that is meant for one foundation, on one that is meant for another."""
        lead = self.waits[below] - wait
        if home == below:
            return self.deadlock if lead <= 0 else self.skip * (lead > 1) + self.gap * (lead - 1)
        if lead < 0:
            return self.crossing + self.close * 3 - self.late * lead
        return self.crossing + self.close * max(3 - lead, 0) + self.gap * lead
