"""Changing the board. Each method mirrors the effect of the same name in `primitives`."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board
from sol_tool_solver.kernel.rules.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        CARDS,
        CLOSE_UP,
        CONDITIONAL,
        DEPTH,
        DOWN,
        FACE,
        FIRST_MIX,
        GATHER,
        GOLDEN,
        IF_FROM,
        MOVE_ALL,
        MOVE_BOTTOM,
        MOVE_MOVED,
        NONE,
        REARRANGE,
        SECOND_MIX,
        SEEDS,
        SLIDE,
        SPREAD,
        TAKE_RUN,
        TRANSFER,
        TUCK,
        UNLIMITED,
        USE_REDEAL,
        WORD,
    )


class Effects:
    """`origin` and `size` are those of the move that is being made, if there is one."""

    def __init__(self, reader: Reader, board: Board) -> None:
        self.reader, self.board = reader, board
        self.code = self.reader.code
        self.hand = filled(DEPTH)
        self.copies = filled(CARDS)
        self.shuffled = False
        """Whether there has been a shuffle since this was last cleared."""
        self.veil = 0
        """What is added to each card that is shuffled."""

    def apply(self, effects: int, origin: int, size: int) -> None:
        board = self.board
        for item in range(effects + 1, effects + 1 + self.code[effects]):
            at = self.code[item]
            kind = self.code[at]
            if kind == SPREAD:
                self.spread(at)
            elif kind == TRANSFER:
                self.transfer(at, origin, size)
            elif kind == TAKE_RUN:
                self.take_run(at)
            elif kind == GATHER:
                piles = self.code[at + 1]
                for place in range(piles + 1, piles + 1 + self.code[piles]):
                    board.gather(self.code[place], self.code[at + 2])
            elif kind == USE_REDEAL:
                board.redeals -= 0 < board.redeals < UNLIMITED
            elif kind == CLOSE_UP:
                self.close_up(self.code[at + 1])
            elif kind == TUCK:
                source = self.code[at + 1]
                self.tuck(origin if source == NONE else source, self.code[at + 2])
            elif kind == REARRANGE:
                self.rearrange(at)
            elif kind == SLIDE:
                self.slide(at)
            elif kind == IF_FROM:
                if origin != NONE and self.reader.masks[self.code[at + 1]] & board.bit[origin]:
                    self.apply(self.code[at + 2], origin, size)
            elif kind != CONDITIONAL:
                self.reader.is_baffled = True
            elif self.reader.holds(self.code[at + 1]):
                self.apply(self.code[at + 2], origin, size)

    def transfer(self, at: int, origin: int, size: int) -> None:
        board, amount = self.board, self.code[at + 3]
        source = origin if self.code[at + 1] == NONE else self.code[at + 1]
        target = origin if self.code[at + 2] == NONE else self.code[at + 2]
        if source == NONE or target == NONE or not board.length[source]:
            return
        length = board.length[source]
        if amount == MOVE_BOTTOM:
            self.pick_up(source, 0, False)
            for place in range(1, length + 1):
                board.push(source, self.hand[place % length])
        moved = min(size, length) if amount == MOVE_MOVED else 1
        board.move(source, target, length if amount == MOVE_ALL else moved)

    def slide(self, at: int) -> None:
        board, source, target = self.board, self.code[at + 1], self.code[at + 2]
        size = min(self.code[at + 3], board.length[source])
        left = board.length[source] - size
        if not size:
            return
        for place in range(size):
            self.hand[place] = board.cards[source * DEPTH + left + place]
        board.cut(source, left)
        for place in range(self.pick_up(target, size, False) if self.code[at + 4] else size):
            board.push(target, self.hand[place])

    def tuck(self, source: int, target: int) -> None:
        board = self.board
        if source == NONE or not board.length[source]:
            return
        board.move(source, target, 1)
        held = self.pick_up(target, 0, False)
        for place in range(2 * held):
            if (self.hand[place % held] & DOWN != 0) == (place >= held):
                board.push(target, self.hand[place % held])

    def close_up(self, piles: int) -> None:
        board, free = self.board, piles + 1
        for item in range(piles + 1, piles + 1 + self.code[piles]):
            if board.length[self.code[item]]:
                if free != item:
                    board.shift(self.code[item], self.code[free])
                free += 1

    def take_run(self, at: int) -> None:
        board, sources, target = self.board, self.code[at + 1], self.code[at + 2]
        size, heads = self.code[at + 3], self.reader.taken(target, True)
        for item in range(sources + 1, sources + 1 + self.code[sources]):
            source = self.code[item]
            if (
                board.length[source] >= size
                and heads & board.bit[board.cards[source * DEPTH + board.length[source] - size]]
                and self.reader.run_length(source, self.code[at + 4]) >= size
            ):
                board.move(source, target, size)
                return

    def spread(self, at: int) -> None:
        board, source, targets = self.board, self.code[at + 1], self.code[at + 2]
        homes, turns, spaces = self.code[at + 3], self.code[at + 4], self.code[at + 5]
        allowed = WORD if spaces == NONE else ~board.occupied if spaces else board.occupied
        count = self.code[targets] if spaces == NONE else self.count_of(targets, allowed)
        item = targets
        turns = count if turns == NONE else turns if count else 0
        if self.code[targets] == 1 and not homes:  # Turning the stock, which is worth doing fast.
            board.turn_over(source, self.code[targets + 1], min(turns, board.length[source]))
            return
        for _ in range(board.length[source]):
            target = self.home_for(board.top(source) & ~DOWN, homes) if homes else NONE
            if target == NONE:
                if not turns:
                    return
                item, turns = self.next_of(targets, item, allowed), turns - 1
                target = self.code[item]
            board.move(source, target, 1)

    def home_for(self, card: int, homes: int) -> int:
        for item in range(homes + 1, homes + 1 + self.code[homes]):
            if self.reader.wants(self.code[item]) & self.board.bit[card]:
                return self.code[item]
        return NONE

    def rearrange(self, at: int) -> None:
        board, sources, targets = self.board, self.code[at + 1], self.code[at + 2]
        rows, faces = self.code[at + 3], self.code[at + 4]
        kept, allowed = self.in_order(rows, 0), ~self.in_order(rows, 1)
        if not self.count_of(targets, allowed):
            return
        held = 0
        for item in range(sources + 1, sources + 1 + self.code[sources]):
            if not kept & board.bit[self.code[item]]:
                held = self.pick_up(self.code[item], held, self.code[at + 6] != 0)
        if self.code[at + 5]:
            self.shuffle(held)
        item = targets
        for turn in range(held):
            item = self.next_of(targets, item, allowed)
            card = self.hand[turn] & ~DOWN | DOWN * self.code[faces + 1 + turn]
            if self.code[at + 7]:
                board.push_under(self.code[item], card)
            else:
                board.push(self.code[item], card)

    def in_order(self, rows: int, more: int) -> int:
        """The places that are in order at the start of each row, and so many after them."""
        found = 0
        for item in range(rows + 1, rows + 1 + self.code[rows]):
            places = self.code[self.code[item] + 1]
            for place in range(min(self.reader.measure(self.code[item]) + more, self.code[places])):
                found |= self.board.bit[self.code[places + 1 + place]]
        return found

    def shuffle(self, held: int) -> None:
        """Sort the hand and shuffle it, as `Table.reshuffled` does."""
        board, self.shuffled = self.board, True
        for place in range(held):
            self.copies[self.hand[place] & FACE] += 1
        card = 0
        for place in range(held):
            while not self.copies[card]:
                card += 1
            self.hand[place] = card | self.veil
            self.copies[card] -= 1
        state = board.shuffle_key + board.redeals % UNLIMITED * SEEDS & WORD
        for last in range(held - 1, 0, -1):
            state = state + GOLDEN & WORD
            mixed = (state ^ state >> 30) * FIRST_MIX & WORD
            mixed = (mixed ^ mixed >> 27) * SECOND_MIX & WORD
            other = (mixed ^ mixed >> 31) % (last + 1)
            self.hand[last], self.hand[other] = self.hand[other], self.hand[last]

    def pick_up(self, pile: int, held: int, top_first: bool) -> int:
        """Add a pile to the cards in the hand, and give how many are there then."""
        board, length = self.board, self.board.length[pile]
        for place in range(length):
            depth = length - 1 - place if top_first else place
            self.hand[held + place] = board.cards[pile * DEPTH + depth]
        board.cut(pile, 0)
        return held + length

    def count_of(self, piles: int, allowed: int) -> int:
        count = 0
        for item in range(piles + 1, piles + 1 + self.code[piles]):
            count += allowed & self.board.bit[self.code[item]] != 0
        return count

    def next_of(self, piles: int, item: int, allowed: int) -> int:
        """The next allowed item of a list, going round. There must be one."""
        while True:
            item = item + 1 if item < piles + self.code[piles] else piles + 1
            if allowed & self.board.bit[self.code[item]]:
                return item
