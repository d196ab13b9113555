"""Proving a state lost in a game of pairs: some card can never meet a partner."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board, lowest_bit
from sol_tool_solver.kernel.successors.prunings import Prunings

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, FACE, NONE, PILES


class Pairs:
    """Two cards cannot meet if one must leave before the other is free. No card has a twin here."""

    def __init__(self, prunings: Prunings, board: Board) -> None:
        self.board = board
        self.partners = prunings.partners
        self.covers = prunings.covers
        self.in_the_way = prunings.in_the_way
        self.still_piles, self.dealt_piles = prunings.still_piles, prunings.dealt_piles
        self.to_empty, self.singles = prunings.to_empty, prunings.singles
        self.holds = filled(PILES)
        """The cards of each pile."""
        self.choices = filled(DOWN)
        """For each card, the partners that it could meet."""
        self.suitors = filled(DOWN)
        """For each card, the one that has claimed it."""
        self.claimed = self.tried = 0

    def is_lost(self) -> bool:
        board, left, dealt, must_go = self.board, 0, 0, 0
        piles = (self.still_piles | self.dealt_piles) & board.occupied
        for pile in range(board.pile_count):
            cards = 0
            for slot in range(board.length[pile] if piles & board.bit[pile] else 0):
                cards |= board.bit[board.cards[pile * DEPTH + slot] & FACE]
            self.holds[pile], left = cards, left | cards
            dealt |= cards if self.dealt_piles & board.bit[pile] else 0
            must_go |= cards if self.to_empty & ~self.dealt_piles & board.bit[pile] else 0
        self.list_choices(piles & self.still_piles, left)
        board.effort += 12
        return not self.all_have_partners(must_go & ~self.singles) or self.is_deadlocked(dealt)

    def list_choices(self, piles: int, left: int) -> None:
        board, waiting = self.board, piles
        while waiting:
            pile, waiting = lowest_bit(waiting), waiting & waiting - 1
            others, met = self.in_the_way[pile] & piles, left
            while others:
                met, others = met & ~self.holds[lowest_bit(others)], others & others - 1
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                card = board.cards[slot] & FACE
                self.choices[card] = self.partners[card] & met

    def all_have_partners(self, cards: int) -> bool:
        """Whether each of some cards can have a partner of its own, by Kuhn's matching."""
        self.claimed = 0
        while cards:
            self.tried = 0
            if not self.claims(lowest_bit(cards)):
                return False
            cards &= cards - 1
        return True

    def claims(self, card: int) -> bool:
        """Find a card a partner, if need be by having that one's suitor claim another."""
        partner = NONE
        if self.choices[card] & ~self.claimed:
            partner = lowest_bit(self.choices[card] & ~self.claimed)
        while partner == NONE and self.choices[card] & ~self.tried:
            wanted = lowest_bit(self.choices[card] & ~self.tried)
            self.tried |= self.board.bit[wanted]
            partner = wanted if self.claims(self.suitors[wanted]) else NONE
        if partner != NONE:
            self.suitors[partner] = card
            self.claimed |= self.board.bit[partner]
        return partner != NONE

    def is_deadlocked(self, free: int) -> bool:
        """Whether some pile could not be cleared, even if a card could be a partner many times."""
        board, blocked = self.board, self.still_piles & self.board.occupied
        while blocked & self.to_empty:
            before, waiting, free_before = blocked, blocked, free
            while waiting:
                pile, waiting = lowest_bit(waiting), waiting & waiting - 1
                place = 0 if self.covers[pile] & blocked else board.length[pile]
                while place:
                    card = board.cards[pile * DEPTH + place - 1] & FACE
                    free |= board.bit[card]
                    if not (self.choices[card] & free or self.singles & board.bit[card]):
                        break
                    place -= 1
                    blocked &= ~(0 if place else board.bit[pile])
            if blocked == before and free == free_before:
                return True
        return False
