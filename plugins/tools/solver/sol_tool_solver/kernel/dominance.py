"""Symmetry and dominance: which states are the same, and which moves are needless or forced."""

import cython

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.referee import Referee

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        CARDS,
        DEPTH,
        DOWN,
        LENGTH_ONLY,
        NO_CARD,
        NONE,
        PILES,
        SIZE,
        TARGET,
        TOP_AND_LENGTH,
        WORD,
    )


MULTIPLIER = 0xBF58476D1CE4E5B9


class Dominance:
    """Applies a game's prunings to the referee's board."""

    def __init__(self, prunings: Prunings, referee: Referee, board: Board) -> None:
        self.referee, self.board = referee, board
        self.classes = prunings.classes
        self.detail = prunings.detail
        self.before = prunings.before
        self.children = prunings.children
        self.safe_sources, self.whole_runs = prunings.safe_sources, prunings.whole_runs
        self.cards_return, self.children_go_home = prunings.cards_return, prunings.children_go_home
        self.stock_cycle, self.to_empty = prunings.stock_cycle, prunings.to_empty
        self.stock, self.waste, self.turn = prunings.stock, prunings.waste, prunings.turn
        self.marked_parts = filled(PILES)
        self.marked_sum = 0

    def mix(self, value: int, salt: int) -> int:
        value = (value + salt + 1) * MULTIPLIER & WORD
        value = (value ^ value >> 31) * MULTIPLIER & WORD
        return value ^ value >> 32

    def mark(self) -> None:
        """Call this before the board is marked, so that `key` need look only at what changes."""
        self.marked_sum = self.sum_of_parts(True)

    def key(self) -> int:
        """A hash that is the same for states that differ only by the order of like piles."""
        return self.mix(self.board.redeals, DEPTH) + self.sum_of_parts(False) & WORD

    def sum_of_parts(self, keep: bool) -> int:
        board, total = self.board, self.marked_sum
        if self.stock_cycle and board.changed & board.bit[self.stock]:
            board.touch(self.waste)  # Its part stands for both.
        for item in range(board.touched_count):
            pile = board.touched[item]
            part = self.part(pile)
            total += part - self.marked_parts[pile]
            if keep:
                self.marked_parts[pile] = part
        return total & WORD

    def part(self, pile: int) -> int:
        board = self.board
        if self.stock_cycle and pile in (self.stock, self.waste):
            return self.cycle_key() if pile == self.waste else 0
        contents = board.hashes[pile * DEPTH + board.length[pile]]
        if self.detail[pile] == LENGTH_ONLY:
            contents = board.length[pile]
        elif self.detail[pile] == TOP_AND_LENGTH:
            contents = self.mix(board.card_classes[board.top(pile)] * DEPTH, board.length[pile])
        return self.mix(contents, self.classes[pile])

    def cycle_key(self) -> int:
        """The order of the stock and waste, and the place in it unless every pass comes there."""
        board, stock, waste = self.board, self.stock, self.waste
        key = 0
        for place in range(board.length[waste]):
            key = (
                key + board.card_classes[board.cards[waste * DEPTH + place] & ~DOWN] + 1
            ) * MULTIPLIER & WORD
        for place in range(board.length[stock] - 1, -1, -1):
            key = (
                key + board.card_classes[board.cards[stock * DEPTH + place] & ~DOWN] + 1
            ) * MULTIPLIER & WORD
        in_step = not board.length[stock] or not board.length[waste] % self.turn
        return self.mix(self.mix(key, 0), 0 if in_step else board.length[waste])

    def is_needless(self, move: int) -> bool:
        """Whether a listed move goes to a second empty pile alike, or splits a run to no end."""
        board, referee = self.board, self.referee
        source, target, size = move % TARGET, move % SIZE // TARGET, move // SIZE
        if not board.length[target]:
            earlier = target - 1
            while earlier >= 0 and self.classes[earlier] == self.classes[target]:
                if not board.length[earlier]:
                    return True
                earlier -= 1
            return False
        if not (self.whole_runs and referee.takes_groups[source] and referee.takes_groups[target]):
            return False
        if size == referee.reader.run_length(source, referee.reader.runs[source]):
            return False
        return self.home_for(board.cards[source * DEPTH + board.length[source] - size - 1]) < 0

    def home_for(self, card: int) -> int:
        """The first foundation that takes a card, or -1."""
        board, reader = self.board, self.referee.reader
        for place in range(reader.home_count):
            if reader.wants(reader.homes[place]) & board.bit[card]:
                return reader.homes[place]
        return -1

    def safe_move(self) -> int:
        """A move home that cannot spoil a win, as `autoplay.safe_move` finds it; or NONE."""
        board, referee = self.board, self.referee
        if not self.safe_sources:
            return NONE
        wanted, out = referee.reader.wanted_at_home(), 0
        for pile in range(board.pile_count):
            if not self.safe_sources & board.occupied & board.bit[pile]:
                continue
            card = board.cards[pile * DEPTH + board.length[pile] - 1]
            if wanted & board.bit[card] and referee.reader.longest_lift(pile):
                out = out or self.cards_out()
                if self.is_unneeded(card, out):
                    return pile + self.home_for(card) * TARGET + SIZE
        return NONE

    def cards_out(self) -> int:
        board = self.board
        out = 0
        for pile in range(board.pile_count):
            if self.to_empty & board.bit[pile]:
                for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                    out |= board.bit[board.cards[slot] & ~DOWN]
        return out

    def is_unneeded(self, card: int, out: int) -> bool:
        board = self.board
        if out & board.bit[self.before[card]]:
            return False
        reached = board.bit[card]
        waiting = self.needs(card)
        while waiting & ~reached:
            for child in range(CARDS):
                if not waiting & ~reached & board.bit[child]:
                    continue
                reached |= board.bit[child]
                is_out = out & board.bit[child] != 0
                if is_out and (not self.children_go_home or out & board.bit[self.before[child]]):
                    return False
                if is_out or self.cards_return:
                    waiting |= self.needs(child)
        return True

    def needs(self, parent: int) -> int:
        """The cards whose play could depend on this one staying out."""
        if self.cards_return and self.before[parent] != NO_CARD:
            return self.children[parent] | self.board.bit[self.before[parent]]
        return self.children[parent]
