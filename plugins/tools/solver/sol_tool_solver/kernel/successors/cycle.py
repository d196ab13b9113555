"""A stock and waste that come round without limit, read as one row of cards."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board, mix
from sol_tool_solver.kernel.successors.prunings import Prunings

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, FIRST_MIX, WORD


class StockCycle:
    """The row runs from the bottom of the waste to the bottom of the stock."""

    def __init__(self, prunings: Prunings, board: Board) -> None:
        self.board = board
        self.stock, self.waste, self.turn = prunings.stock, prunings.waste, prunings.turn
        self.row = filled(DEPTH)
        self.size = 0
        self.hashes = filled(DEPTH)
        """Of the row's first so many cards."""
        self.powers = filled(DEPTH, 1)
        for power in range(1, DEPTH):
            self.powers[power] = self.powers[power - 1] * FIRST_MIX & WORD

    def card_at(self, place: int) -> int:
        board = self.board
        turned = board.length[self.waste]
        if place < turned:
            return board.cards[self.waste * DEPTH + place] & ~DOWN
        return (
            board.cards[self.stock * DEPTH + board.length[self.stock] + turned - 1 - place] & ~DOWN
        )

    def read(self, keep: bool) -> int:
        """The row's key. With `keep` it is remembered, for `key_without`."""
        board, order = self.board, 0
        size = board.length[self.waste] + board.length[self.stock]
        for place in range(size):
            card = self.card_at(place)
            order = (order * FIRST_MIX + board.card_classes[card] + 1) & WORD
            if keep:
                self.row[place], self.hashes[place + 1] = card, order
        if keep:
            self.size = size
        return self.key(order, size, board.length[self.waste])

    def key(self, order: int, size: int, turned: int) -> int:
        """The row's key, which tells how far the stock is turned unless every pass comes there."""
        return mix(mix(order, 0), 0 if turned == size or not turned % self.turn else turned)

    def key_without(self, place: int) -> int:
        """The key once the card at a place has been turned up and played."""
        change = (self.hashes[place] - self.hashes[place + 1]) * self.powers[self.size - 1 - place]
        return self.key((self.hashes[self.size] + change) & WORD, self.size - 1, place)

    def deal(self, deals: int) -> None:
        """Turn the stock so many times, moving only the cards that end in the other pile."""
        board, turned = self.board, self.board.length[self.waste]
        size = turned + board.length[self.stock]
        for _ in range(deals):
            turned = 0 if turned == size else min(turned + self.turn, size)
        for place in range(board.length[self.waste] - 1, turned - 1, -1):
            board.push(self.stock, board.cards[self.waste * DEPTH + place] | DOWN)
        board.cut(self.waste, min(turned, board.length[self.waste]))
        board.turn_over(self.stock, self.waste, turned - board.length[self.waste])

    def after_deal(self, turned: int) -> int:
        """How many cards the waste has after one more deal."""
        return 0 if turned == self.size else min(turned + self.turn, self.size)
