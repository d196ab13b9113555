"""What a search asks of an evaluator."""

import cython

from sol_tool_solver.kernel.evaluators.tables import GameTables
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import STAGES


class Evaluator:
    """Gives a board a cost, which is above 0, and lower nearer a win.

    It keeps sums for the marked state, so that a change costs only the cards that moved.
    """

    def __init__(self, game_tables: GameTables, successors: Successors) -> None:
        self.successors = successors
        self.board, self.reader = self.successors.board, self.successors.referee.reader
        self.progress = self.successors.referee.progress
        self.pack_size, self.roomy = game_tables.pack_size, game_tables.roomy
        self.stage_piles, self.per_redeal = game_tables.stage_piles, game_tables.per_redeal
        self.stage_by_progress = game_tables.stage_by_progress
        self.foreseen_piles = 0
        """The piles between which `cost_after_move` tells all that a plain move changes."""
        self.foresees_turns = False
        """Whether there is a `cost_after_turn`."""
        self.likeness = 0
        """A number for the state that was last costed, shared by those that look the same."""

    def mark(self) -> int:
        """Note the sums, before the board is marked, and give the cost."""
        raise NotImplementedError

    def cost(self) -> int:
        raise NotImplementedError

    def cost_after_move(self, move: int) -> int:
        """The cost that a plain move from the marked state would give."""
        raise NotImplementedError

    def cost_after_turn(self, waste: int, target: int) -> int:
        """The same, for playing the card in the board's spare slot from the stock's cycle."""
        raise NotImplementedError

    def exit_cost(self, is_deal: bool) -> int:
        """The cost of a board on which a step from the marked state has shown an unknown card."""
        raise NotImplementedError

    def stage(self) -> int:
        """A number that is lower the later it is in the game."""
        board = self.board
        left = self.per_redeal * board.redeals + (self.distance() if self.stage_by_progress else 0)
        for pile in range(board.pile_count):
            if self.stage_piles & board.bit[pile]:
                left += board.length[pile]
        return min(left, STAGES - 1)

    def distance(self) -> int:
        """The progress that is still to be made, by the game's own measure."""
        return max(0, self.pack_size - self.reader.measure(self.progress))
