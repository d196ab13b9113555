"""The edge of what a player knows."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board, mix
from sol_tool_solver.kernel.rules.referee import Referee

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, FACE, NONE, PILES, UNKNOWN


class Horizon:
    """Unknown cards are marked as such on the board. They fit nowhere, and all hash alike.

    So a search cannot tell how they lie, and a line has to end where one of them shows.
    """

    def __init__(self, shuffles: bool, referee: Referee, board: Board) -> None:
        self.referee, self.board, self.shuffles = referee, board, shuffles
        self.applies = False
        """Whether anything is unknown: a card, or how a shuffle will fall."""
        self.squared = 0
        """The piles that have unknown cards face up, under their top one."""
        self.slots = filled(DEPTH)

    def set_up(self, is_fair: bool) -> None:
        """Take the board as a position that a player sees; or else, make every card known."""
        board, self.squared = self.board, 0
        self.applies = is_fair
        self.referee.effects.veil = UNKNOWN if is_fair else 0
        for pile in range(board.pile_count):
            if not is_fair:
                board.reveal(pile, 0, DOWN | UNKNOWN)
            elif self.lowest_face_up(pile, 0) != NONE:
                self.squared |= board.bit[pile]

    def pile_shown(self) -> int:
        """A pile that has shown an unknown card since the mark, or NONE. A shuffle is a pile."""
        board = self.board
        if not self.applies:
            return NONE
        if self.referee.effects.shuffled:
            return PILES
        for item in range(board.touched_count):
            pile = board.touched[item]
            height = DEPTH if self.squared & board.bit[pile] else board.untouched[pile]
            if self.lowest_face_up(pile, min(height, board.length[pile] - 1)) != NONE:
                return pile
        return NONE

    def lowest_face_up(self, pile: int, height: int) -> int:
        """The place of a pile's lowest unknown card that is face up, from a height on; or NONE."""
        for place in range(max(height, 0), self.board.length[pile]):
            if self.board.cards[pile * DEPTH + place] & (DOWN | UNKNOWN) == UNKNOWN:
                return place
        return NONE

    def hides(self, pile: int) -> bool:
        """Whether a pile has any unknown card."""
        for slot in range(pile * DEPTH, pile * DEPTH + self.board.length[pile]):
            if self.board.cards[slot] & UNKNOWN:
                return True
        return False

    def look(self) -> None:
        """Make known all that shows, and let happen whatever those cards set off."""
        board, has_seen = self.board, self.applies
        self.referee.effects.shuffled = False
        while has_seen:
            has_seen, self.applies = False, self.shuffles and board.redeals > 0
            for pile in range(board.pile_count):
                top = board.length[pile] - 1
                place = self.lowest_face_up(pile, top if self.squared & board.bit[pile] else 0)
                if place != NONE:
                    board.reveal(pile, place, UNKNOWN)
                    has_seen = True
                self.applies = self.applies or self.hides(pile)
            if has_seen:
                self.referee.settle()

    def resample(self, seed: int) -> None:
        """Deal the unknown cards afresh, and change how every shuffle will fall."""
        board, count = self.board, 0
        for pile in range(board.pile_count):
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                if board.cards[slot] & UNKNOWN:
                    self.slots[count] = slot
                    other = self.slots[mix(seed, count) % (count + 1)]
                    difference = (board.cards[slot] ^ board.cards[other]) & FACE
                    board.cards[slot] ^= difference
                    board.cards[other] ^= difference
                    count += 1
        board.shuffle_key = mix(seed, DEPTH)
        board.forget()
