"""Cutting the detours out of a line, by Nakhost and Müller's action elimination."""

import cython

from sol_tool_solver.kernel.rules.board import size_of, source_of, target_of
from sol_tool_solver.kernel.searches.search import Search

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEAL,
        DEPTH,
        DOWN,
        LONGEST_DETOUR,
        NO_CARD,
        NONE,
        SIZE,
        TARGET,
    )


class Shortener:
    """A shortener of wins, which leaves out a move and sees if the rest can still win.

    A move is remembered as its card and the card that it goes on, wherever those may now lie.
    """

    def __init__(self, search: Search) -> None:
        self.search = search
        self.board, self.referee = self.search.board, self.search.successors.referee
        self.moves: list[int] = []
        self.cards: list[int] = []
        self.parents: list[int] = []
        self.keys: list[int] = []
        self.shown = self.cost = self.wanted_shown = self.wanted_cost = 0

    def shortened(self, line: list[int]) -> list[int]:
        """A line from the search's board that ends as this one does, at no higher cost."""
        start, length = self.board.encoded(), len(line) + 1
        while 1 < len(line) < length:
            length = len(line)
            self.board.load(start)
            self.search.begin()
            self.remember(0, line)
            self.wanted_shown, self.wanted_cost = self.shown, self.cost
            place = 0
            while place < len(self.moves) - 1:
                if not (self.omits(place, NONE) or self.omits(place, self.shortcut(place))):
                    self.referee.play(self.moves[place])
                    self.search.mark()
                    place += 1
            line = list(self.moves)
        return line

    def remember(self, place: int, line: list[int]) -> None:
        """Take these as the moves from a place on."""
        board, cards, parents, keys = self.board, [], [], []
        for step in range(len(line)):
            move = line[step]
            source = source_of(move)
            slot = source * DEPTH + board.length[source] - size_of(move)
            cards.append(NO_CARD if move == DEAL else board.cards[slot] & ~DOWN)
            parents.append(board.top(target_of(move)))
            self.make(move, step == len(line) - 1)
            keys.append(self.search.successors.key())
        self.moves[place:], self.cards[place:] = line, cards
        self.parents[place:], self.keys[place:] = parents, keys
        board.go_back()

    def make(self, move: int, is_last: bool) -> None:
        """Make a move, and note what it shows. After the last, note the cost too."""
        search = self.search
        if is_last and move == DEAL:  # What the sample deals is only noise.
            self.cost = search.evaluator.cost()
        self.referee.effects.shuffled = False
        self.referee.play(move)
        self.shown = search.successors.horizon.pile_shown()
        if is_last and move != DEAL:
            self.cost = search.evaluator.cost()
        if is_last and self.shown == NONE and self.referee.is_won():
            self.cost = NONE

    def omits(self, place: int, instead: int) -> bool:
        """Leave out a move, or make another instead. The line is changed if that shortens it."""
        last, line, ended = len(self.moves) - 1, [], False
        for step in range(place, last + 1):
            move = instead if step == place else self.now(step)
            if move != NONE:
                line.append(move)
                self.make(move, step == last)
                ended = step == last
                if not ended and self.referee.is_won():  # No move may follow a win.
                    ended, self.cost = True, NONE
                if ended or self.shown != NONE:
                    break
            if step == place + LONGEST_DETOUR and self.search.successors.key() != self.keys[step]:
                break
        self.board.go_back()
        ends_well = ended and self.shown == self.wanted_shown and self.cost <= self.wanted_cost
        if ends_well and place + len(line) <= last:
            self.remember(place, line)
            return True
        return False

    def shortcut(self, place: int) -> int:
        """The move that takes a move's card straight to where it goes next, or NONE."""
        for step in range(place + 1, min(len(self.moves), place + LONGEST_DETOUR)):
            if self.cards[step] == self.cards[place] != NO_CARD:
                return self.now(step)
        return NONE

    def now(self, step: int) -> int:
        """A remembered move as it could be made on the board, or NONE."""
        board, move = self.board, self.moves[step]
        if move == DEAL:
            return DEAL if self.referee.is_legal(DEAL) else NONE
        card, parent = self.cards[step], self.parents[step]
        for turn in range(board.pile_count):
            source = (source_of(move) + turn) % board.pile_count
            top = source * DEPTH + board.length[source]
            for size in range(1, self.referee.reader.longest_lift(source) + 1):
                if board.cards[top - size] & ~DOWN == card:
                    under = board.cards[top - size - 1] if size < board.length[source] else NO_CARD
                    if turn and under == parent:
                        return NONE
                    return self.landing(source + size * SIZE, target_of(move), parent)
        return NONE

    def landing(self, lifted: int, old_target: int, parent: int) -> int:
        """The move of some cards onto a parent, or else to the pile where that was, or NONE."""
        board = self.board
        for turn in range(board.pile_count):
            target = (old_target + turn) % board.pile_count
            if board.top(target) == parent and self.referee.is_legal(lifted + target * TARGET):
                return lifted + target * TARGET
        move = lifted + old_target * TARGET
        return move if self.referee.is_legal(move) else NONE
