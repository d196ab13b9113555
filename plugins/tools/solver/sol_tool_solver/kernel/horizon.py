"""The edge of what a player knows: where an unknown card shows, and the best ways there."""

import cython

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.effects import Effects

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DOWN, EXITS, NO_COST, NONE, PILES


class Horizon:
    """An exit is a node of the search that shows an unknown card."""

    def __init__(self, effects: Effects, board: Board) -> None:
        self.effects, self.board = effects, board
        self.unknown = filled(PILES)
        """How many unknown cards each pile has."""
        self.mixed = 0
        """The piles whose unknown cards are face down, but need not be the lowest."""
        self.applies = self.shuffles = False
        self.exits = filled(EXITS)
        self.exit_costs = filled(EXITS)
        self.best = 0
        """The slot of the best exit."""

    def clear(self) -> None:
        for slot in range(EXITS):
            self.exits[slot], self.exit_costs[slot] = 0, NO_COST

    def pile_shown(self) -> int:
        """A pile that now shows a card which was unknown, or NONE. A shuffle counts as a pile."""
        board = self.board
        if not self.applies:
            return NONE
        if self.effects.shuffled:
            return PILES
        for item in range(board.touched_count):
            pile = board.touched[item]
            if self.unknown[pile] and self.still_unknown(pile) < self.unknown[pile]:
                return pile
        return NONE

    def still_unknown(self, pile: int) -> int:
        board = self.board
        if self.mixed & board.bit[pile]:
            return min(self.unknown[pile], board.face_down_in(pile))
        shows_top = board.length[pile] > 0 and not board.top(pile) & DOWN
        return min(self.unknown[pile], board.length[pile] - shows_top)

    def look(self) -> None:
        """Take all that shows as known from now on."""
        self.applies = self.shuffles and self.board.redeals > 0
        for pile in range(self.board.pile_count):
            self.unknown[pile] = self.still_unknown(pile)
            self.applies |= self.unknown[pile] > 0

    def enqueue(self, node: int, pile: int, cost: int, price: int) -> None:
        """Keep the best few exits, so long as they differ in pile or in cost."""
        slot = (pile * 11 + cost) % EXITS
        if cost + price < self.exit_costs[slot]:
            self.exits[slot], self.exit_costs[slot] = node, cost + price
            if cost + price < self.exit_costs[self.best]:
                self.best = slot
