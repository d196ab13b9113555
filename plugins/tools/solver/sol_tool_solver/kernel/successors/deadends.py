"""Proving a state lost: suppose that nothing is ever covered, and see if a card is still stuck."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board, lowest_bit
from sol_tool_solver.kernel.rules.reader import Reader
from sol_tool_solver.kernel.successors.pairs import Pairs
from sol_tool_solver.kernel.successors.prunings import Prunings

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        CARDS,
        DEAD_END_PRICE,
        DEPTH,
        DOWN,
        LIFT_NOTHING,
        LIFT_TOP,
        MOST_CREDIT,
        NO_CARD,
        NONE,
    )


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
        self.seeks_stuck_cards, self.credit = prunings.dead_ends, 0
        self.pairs, self.seeks_partners = Pairs(prunings, board), prunings.still_piles != 0
        self.parents = filled(CARDS)
        self.waiting = filled(CARDS)
        self.unhomed = self.unplaced = self.could_go_home = 0
        self.could_land = 0
        """The cards for which there could be a place in play."""

    def is_lost(self) -> bool:
        """The slow test is made only now and then, unless it keeps paying."""
        if self.is_starved() or self.is_scattered():
            return True
        if self.seeks_partners:
            return self.pairs.is_lost()
        self.credit = min(self.credit + self.seeks_stuck_cards, MOST_CREDIT)
        if self.credit < DEAD_END_PRICE:
            return False
        self.board.effort += 32
        is_stuck = self.is_stuck()
        self.credit += 8 * DEAD_END_PRICE if is_stuck else -DEAD_END_PRICE
        return is_stuck

    def begin(self) -> None:
        self.credit = 4 * DEAD_END_PRICE if self.seeks_stuck_cards else 0

    def is_stuck(self) -> bool:
        """Whether some card could not go home, even if nothing were ever covered."""
        board = self.board
        self.could_go_home = board.bit[NO_CARD]
        self.could_land = 0
        for place in range(self.reader.home_count):
            pile = self.reader.homes[place]
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                self.reach_home(board.cards[slot])
        loose = self.loose_piles()
        piles = self.to_empty & ~loose & board.occupied
        for pile in range(board.pile_count):
            self.could_land |= (
                self.starters[pile] if self.to_empty & ~piles & board.bit[pile] else 0
            )
        self.unhomed, self.unplaced = (
            self.cards_in(loose),
            self.cards_in(loose & ~self.may_be_parent),
        )
        parents = self.cards_in(loose & self.may_be_parent)
        while parents:
            self.could_land |= self.children[lowest_bit(parents)]
            parents &= parents - 1
        while piles or self.unhomed:
            home, land = self.could_go_home, self.could_land
            self.loosen_cards()
            # Once all of a pile could go home, it has more to give only if its cards need to move.
            left = piles | self.to_empty & ~loose & ~self.may_be_parent & board.occupied
            while left:
                pile, left = lowest_bit(left), left & left - 1
                piles &= ~(board.bit[pile] if self.loosen(pile) else 0)
            if home == self.could_go_home and land == self.could_land:
                return piles != 0 or self.unhomed != 0
        return False

    def loose_piles(self) -> int:
        """The piles whose cards may come up in any order."""
        board = self.board
        stock = board.bit[self.stock] if self.stock != NONE else 0
        comes_round = self.regathered != NONE and board.redeals > 0
        return self.to_empty & (stock | (board.bit[self.regathered] if comes_round else 0))

    def cards_in(self, piles: int) -> int:
        board, cards = self.board, 0
        while piles:
            pile, piles = lowest_bit(piles), piles & piles - 1
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                cards |= board.bit[board.cards[slot] & ~DOWN]
        return cards

    def loosen_cards(self) -> None:
        """Note which of the loose cards could now be placed, and which could go home."""
        while placed := self.unplaced & self.could_land:
            self.unplaced &= ~self.board.bit[lowest_bit(placed)]
            self.could_land |= self.children[lowest_bit(placed)]
        left = self.unhomed
        while left:
            card, left = lowest_bit(left), left & left - 1
            if self.could_go_home & self.board.bit[self.before[card]]:
                self.reach_home(card)
                self.unhomed &= ~self.board.bit[card]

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
        board.effort += board.pile_count if self.must_connect else 0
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
        builds = self.may_be_parent & board.bit[pile] != 0
        free = in_group = all_home = True
        for slot in range(pile * DEPTH + board.length[pile] - 1, pile * DEPTH - 1, -1):
            card, face_up = board.cards[slot] & ~DOWN, not board.cards[slot] & DOWN
            if not free and groups:
                in_group &= (
                    reader.masks[reader.runs[pile] + card]
                    & board.bit[board.cards[slot + 1] & ~DOWN]
                    != 0
                )
            in_group = free or (in_group and face_up and groups)
            if not in_group:
                return False
            lands = self.could_land & board.bit[card] != 0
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
