"""A quick guess at the end of a game: turn the stock to its end, and play whatever fits."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.tables import GameTables
from sol_tool_solver.kernel.rules.board import Board
from sol_tool_solver.kernel.rules.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, LIFT_NOTHING, PILES


class RunOut:
    """A greedy ending, which knows only plain building at home and on the waste."""

    def __init__(self, game_tables: GameTables, reader: Reader, board: Board) -> None:
        self.reader, self.board = reader, board
        self.stock, self.waste, self.turn = game_tables.stock, game_tables.waste, game_tables.turn
        self.row = filled(DEPTH)
        """The waste from its bottom up; then a gap; and at the end the stock, from its top down."""
        self.heights = filled(PILES)
        self.wants = filled(PILES)
        """By a foundation's place among the homes."""
        self.wanted = self.exposed = self.turned = self.left = 0

    def stranded(self) -> int:
        """How many cards would be left."""
        board, reader = self.board, self.reader
        self.left, self.turned, self.wanted = 0, board.length[self.waste], 0
        for pile in range(board.pile_count):
            self.heights[pile] = board.length[pile]
            self.left += 0 if reader.home_piles & board.bit[pile] else board.length[pile]
        for place in range(reader.home_count):
            self.wants[place] = reader.wants(reader.homes[place])
            self.wanted |= self.wants[place]
        for place in range(self.turned):
            self.row[place] = board.cards[self.waste * DEPTH + place] & ~DOWN
        waiting = board.length[self.stock]
        for place in range(waiting):
            self.row[DEPTH - 1 - place] = board.cards[self.stock * DEPTH + place] & ~DOWN
        self.take(0)
        for _ in range(1 + min(board.redeals, 2)):
            self.play_all()
            while waiting:
                for _ in range(min(self.turn, waiting)):
                    self.row[self.turned] = self.row[DEPTH - waiting]
                    self.turned, waiting = self.turned + 1, waiting - 1
                self.play_all()
            while self.turned:
                self.turned, waiting = self.turned - 1, waiting + 1
                self.row[DEPTH - waiting] = self.row[self.turned]
        return self.left

    def play_all(self) -> None:
        board, reader = self.board, self.reader
        while True:
            top = self.row[self.turned - 1] if self.turned else DOWN
            if self.exposed & self.wanted:
                self.send_home(self.take(self.wanted))
            elif board.bit[top] & self.wanted:
                self.turned -= 1
                self.send_home(top)
            elif self.exposed & reader.masks[reader.fits[self.waste] + top]:
                self.row[self.turned] = self.take(reader.masks[reader.fits[self.waste] + top])
                self.turned += 1
            else:
                return

    def take(self, cards: int) -> int:
        """Take the first top card that is one of these, and note the top cards that are left."""
        board, reader, taken = self.board, self.reader, DOWN
        self.exposed = 0
        for pile in range(board.pile_count):
            if pile == self.waste or reader.lifts[pile] == LIFT_NOTHING or not self.heights[pile]:
                continue
            if reader.home_piles & board.bit[pile]:
                continue
            top = board.cards[pile * DEPTH + self.heights[pile] - 1] & ~DOWN
            if taken == DOWN and cards & board.bit[top]:
                taken = top
                self.heights[pile] -= 1
                if not self.heights[pile]:
                    continue
                top = board.cards[pile * DEPTH + self.heights[pile] - 1] & ~DOWN
            self.exposed |= board.bit[top]
        return taken

    def send_home(self, card: int) -> None:
        reader, placed = self.reader, False
        self.left, self.wanted = self.left - 1, 0
        for place in range(reader.home_count):
            if not placed and self.wants[place] & self.board.bit[card]:
                home, placed = reader.homes[place], True
                self.heights[home] += 1
                has_room = self.heights[home] < reader.capacity[home]
                self.wants[place] = reader.masks[reader.fits[home] + card] if has_room else 0
            self.wanted |= self.wants[place]
