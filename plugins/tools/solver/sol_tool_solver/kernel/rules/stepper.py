"""Playing by numbered actions, and writing out what the player sees, for an environment."""

import cython

from sol_tool_solver.kernel.codes import padded
from sol_tool_solver.kernel.encoding import Encoding
from sol_tool_solver.kernel.rules.board import Board, size_of, source_of, target_of
from sol_tool_solver.kernel.rules.referee import Referee

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEAL, DEPTH, DOWN, PILES, SIDES, UNSEEN, WORD


class Stepper:
    """One board. `actions` has the number of each move, with `deal` first.

    Those between two piles stand together, by size from 1.
    """

    def __init__(self, encoding: Encoding, actions: list[int], squared: int, depth: int) -> None:
        self.board = Board(len(encoding.piles), padded([], SIDES))
        self.referee = Referee(encoding, self.board)
        self.actions, self.depth = actions, depth
        self.squared = squared
        """The piles that show only their top card."""
        firsts = padded([], PILES * PILES)
        for action, move in enumerate(actions):
            if size_of(move) == 1:
                firsts[source_of(move) * PILES + target_of(move)] = action
        self.firsts = firsts

    def load(self, numbers: list[int]) -> None:
        self.board.load(numbers)

    def encoded(self) -> list[int]:
        return self.board.encoded()

    def play(self, action: int) -> None:
        """Make a legal move."""
        self.referee.play(self.actions[action])

    def facts(self) -> tuple[int, int, bool]:
        """The redeals left, the progress, and whether the game is won."""
        progress = self.referee.reader.measure(self.referee.progress)
        return self.board.redeals, progress, self.referee.is_won()

    def mask(self) -> bytearray:
        """A byte for each action, which is 1 if it is legal."""
        referee, legal = self.referee, bytearray(len(self.actions))
        if referee.is_won():
            return legal
        for item in range(referee.list_moves(WORD, WORD)):
            move = referee.moves[item]
            legal[self.firsts[source_of(move) * PILES + target_of(move)] + size_of(move) - 1] = 1
        legal[DEAL] = referee.legal_deal() > 0
        return legal

    def seen(self) -> bytearray:
        """For each pile a row of `depth` bytes: its cards from the bottom, and then zeros."""
        board = self.board
        rows = bytearray(board.pile_count * self.depth)
        for pile in range(board.pile_count):
            lowest_shown = board.length[pile] - 1 if self.squared & board.bit[pile] else 0
            for place in range(board.length[pile]):
                card = board.cards[pile * DEPTH + place]
                is_unseen = place < lowest_shown or card & DOWN != 0
                rows[pile * self.depth + place] = UNSEEN if is_unseen else card + 1
        return rows
