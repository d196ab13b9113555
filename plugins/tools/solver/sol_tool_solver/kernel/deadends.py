"""Proving a state lost: suppose that nothing is ever covered, and see if a card is still stuck."""

import cython

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import CARDS, DEPTH, DOWN, LIFT_NOTHING, LIFT_TOP, NO_CARD


class DeadEnds:
    """Tests that prove a state lost. Their sets only grow, and err towards what might be."""

    def __init__(self, prunings: Prunings, reader: Reader, board: Board) -> None:
        self.reader, self.board = reader, board
        self.to_empty, self.stock = prunings.to_empty, prunings.stock
        self.regathered = prunings.regathered
        self.starters = prunings.starters
        self.before = prunings.before
        self.children = prunings.children
        self.cards_return, self.may_be_parent = prunings.cards_return, prunings.may_be_parent
        self.only_target = prunings.only_target
        self.must_connect = prunings.must_connect
        self.neighbours = prunings.neighbours
        self.parents = filled(CARDS)
        self.waiting = filled(CARDS)
        self.could_go_home = 0
        self.could_land = 0
        """The cards for which there could be a place in play."""

    def is_dead(self) -> bool:
        board = self.board
        self.could_go_home = board.bit[NO_CARD]
        self.could_land = 0
        for place in range(self.reader.home_count):
            pile = self.reader.homes[place]
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                self.reach_home(board.cards[slot])
        while True:
            home, land = self.could_go_home, self.could_land
            all_home = True
            for pile in range(board.pile_count):
                if self.to_empty & board.bit[pile]:
                    all_home &= self.loosen(pile)
            if all_home or (home == self.could_go_home and land == self.could_land):
                return not all_home

    def is_starved(self) -> bool:
        """Where all cards go on one pile: whether some outnumber the cards that they can go on."""
        board, reader = self.board, self.reader
        if self.only_target < 0 or not board.length[self.only_target]:
            return False
        for alike in range(CARDS):
            self.parents[alike] = self.waiting[alike] = 0
        for pile in range(board.pile_count):
            must_go = self.to_empty & board.bit[pile] != 0 and pile != self.stock
            top = pile * DEPTH + board.length[pile]
            for slot in range(top - 1 if pile == self.only_target else pile * DEPTH, top):
                alike = board.card_classes[board.cards[slot] & ~DOWN]
                self.parents[alike] += 1
                self.waiting[alike] += must_go
        for alike in range(CARDS):
            short = self.waiting[alike]
            for parent in range(CARDS if short else 0):
                if (
                    self.parents[parent]
                    and reader.masks[reader.fits[self.only_target] + parent] & board.bit[alike]
                ):
                    short -= self.parents[parent]
                    if short <= 0:
                        break
            if short > 0:
                return True
        return False

    def is_scattered(self) -> bool:
        """Where all piles must become one: whether some top cards can never meet the others."""
        board, left, reached = self.board, 0, 0
        for pile in range(board.pile_count if self.must_connect else 0):
            length = board.length[pile]
            for place in range(0 if pile == self.stock else max(length - 1, 0), length):
                reached = board.bit[board.cards[pile * DEPTH + place] & ~DOWN]
                left |= reached
        while reached & left:
            for card in range(CARDS):
                if reached & left & board.bit[card]:
                    left &= ~board.bit[card]
                    reached |= self.neighbours[card]
        return left != 0

    def reach_home(self, card: int) -> None:
        self.could_go_home |= self.board.bit[card]
        if self.cards_return:
            self.could_land |= self.children[card]

    def loosen(self, pile: int) -> bool:
        """Go down a pile, noting what each card could do. Says whether all could go home."""
        board, reader = self.board, self.reader
        groups = reader.lifts[pile] not in (LIFT_NOTHING, LIFT_TOP)
        comes_round = pile == self.regathered and board.redeals > 0
        loose = pile == self.stock or comes_round
        builds = self.may_be_parent & board.bit[pile] != 0
        free = in_group = all_home = True
        for slot in range(pile * DEPTH + board.length[pile] - 1, pile * DEPTH - 1, -1):
            card, face_up = board.cards[slot] & ~DOWN, not board.cards[slot] & DOWN
            free = free or loose
            if not free and groups:
                in_group &= (
                    reader.masks[reader.runs[pile] + card]
                    & board.bit[board.cards[slot + 1] & ~DOWN]
                    != 0
                )
            in_group = free or (in_group and face_up and groups)
            lands = in_group and self.could_land & board.bit[card] != 0
            goes_home = free and self.could_go_home & board.bit[self.before[card]] != 0
            if free and (builds or lands):
                self.could_land |= self.children[card]
            if goes_home:
                self.reach_home(card)
            all_home &= goes_home
            free = lands or goes_home
        if free:
            self.could_land |= self.starters[pile]
        return all_home
