"""How many cards must go home before each card can."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board, mix
from sol_tool_solver.kernel.rules.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import CARDS, DOWN, WAIT_ROWS
    from sol_tool_solver.kernel.evaluators.features import NEVER


class Waits:
    """Each card's wait on the marked board, and from `waits[DOWN]` on, on the board as it is."""

    def __init__(self, ranks: list[int], foundations: int, reader: Reader, board: Board) -> None:
        self.reader, self.board, self.foundations = reader, board, foundations
        self.waits = ranks[:DOWN] + ranks[:DOWN]
        self.keys = filled(WAIT_ROWS)
        self.rows = filled(WAIT_ROWS * DOWN)
        """The waits for one foundation, remembered by what it wants."""

    def update(self, keep: bool) -> int:
        """Work out the waits afresh, and give the cards whose wait is not the marked one."""
        board, reader, changed = self.board, self.reader, 0
        for card in range(DOWN):
            self.waits[DOWN + card] = NEVER
        for place in range(reader.home_count):
            home = reader.homes[place]
            if self.foundations & board.bit[home] and board.length[home] < reader.capacity[home]:
                row = self.row_for(reader.taken(home, not board.length[home]), reader.fits[home])
                room = min(reader.capacity[home] - board.length[home], NEVER)
                for card in range(DOWN):
                    wait = self.rows[row + card] if self.rows[row + card] < room else NEVER
                    self.waits[DOWN + card] = min(self.waits[DOWN + card], wait)
        for card in range(CARDS):
            changed |= board.bit[card] * (self.waits[card] != self.waits[DOWN + card])
        for card in range(DOWN if keep else 0):
            self.waits[card] = self.waits[DOWN + card]
        return changed

    def row_for(self, wanted: int, relation: int) -> int:
        key = mix(wanted, relation) | 1
        slot = (key >> 1) % WAIT_ROWS
        if self.keys[slot] != key:
            self.keys[slot] = key
            self.fill(slot * DOWN, wanted, relation)
        return slot * DOWN

    def fill(self, row: int, wanted: int, relation: int) -> None:
        for card in range(DOWN):
            self.rows[row + card] = NEVER
        for wait in range(NEVER):
            following = 0
            for card in range(CARDS):
                if wanted & self.board.bit[card] and self.rows[row + card] == NEVER:
                    self.rows[row + card] = wait
                    following |= self.reader.masks[relation + card]
            wanted = following
