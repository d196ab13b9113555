"""Reading the board: conditions, measures, and the cards that a pile wants."""

import cython

from sol_tool_solver.kernel.codes import filled, padded
from sol_tool_solver.kernel.encoding import Encoding, piles_mask
from sol_tool_solver.kernel.rules.board import Board

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        ALL_OF,
        ANY_OF,
        BETWEEN,
        CARD_COUNT,
        CODE,
        DEPTH,
        DOWN,
        EMPTY,
        FACE_DOWN_COUNT,
        IN_ORDER,
        LIFT_NOTHING,
        LIFT_TOP,
        LIFT_WHOLE,
        LINKS,
        LOOK_ANY,
        LOOK_BOTTOM,
        LOOK_SECOND,
        LOOK_TOP,
        MASKS,
        NO_LIMIT,
        NOT,
        OCCUPIED,
        PILES,
        PILES_IN_USE,
        REDEALS_LEFT,
        SHOWS,
        TOTAL,
        UNLIMITED,
    )


class Reader:
    """The reader of conditions, measures and looks. Each `at` is a place in `Encoding.code`."""

    def __init__(self, encoding: Encoding, board: Board) -> None:
        self.board = board
        self.code = padded(encoding.code, CODE)
        self.masks = padded(encoding.masks, MASKS)
        self.starters = encoding.starters
        self.fits = encoding.fits
        self.capacity = encoding.capacity
        self.covers = encoding.covers
        self.bottomless = encoding.bottomless
        self.takes = encoding.takes
        self.narrows = encoding.narrows
        self.locks = encoding.locks
        self.unusual = [
            encoding.is_unusual(pile, space) for pile in range(PILES) for space in (False, True)
        ]
        self.lifts = encoding.lifts
        self.runs = encoding.runs
        self.breaks = encoding.breaks
        self.sorts = encoding.sorts
        self.lift_covers = encoding.lift_covers
        self.lift_locks = encoding.lift_locks
        self.homes = padded(encoding.homes, PILES)
        self.home_count = len(encoding.homes)
        self.wanted = filled(PILES)
        self.longest = filled(PILES)
        self.home_piles = piles_mask(encoding.piles[home] for home in encoding.homes)
        self.takers = filled(PILES)
        """The piles that want any card."""
        self.is_baffled = False
        """Whether it has met a record of no kind that it knows. If so, no loss is proved."""
        self.taker_count = self.wanted_anywhere = self.wanted_home = 0

    def survey(self, sources: int, targets: int) -> None:
        """Note what each pile wants, and the most cards that can leave each of some piles."""
        board, count, anywhere, home = self.board, 0, 0, 0
        for pile in range(board.pile_count):
            wanted = self.wanted[pile] = self.wants(pile)
            if wanted and targets & board.bit[pile]:
                self.takers[count] = pile
                count, anywhere = count + 1, anywhere | wanted
                home |= wanted if self.home_piles & board.bit[pile] else 0
            self.longest[pile] = self.longest_lift(pile) if sources & board.bit[pile] else 0
        self.taker_count, self.wanted_anywhere, self.wanted_home = count, anywhere, home

    def longest_lift(self, pile: int) -> int:
        board, lift = self.board, self.lifts[pile]
        length = board.length[pile]
        if not length or lift == LIFT_NOTHING or self.lift_covers[pile] & board.occupied:
            return 0
        if self.lift_locks[pile] and self.any_holds(self.lift_locks[pile]):
            return 0
        if lift == LIFT_TOP:
            return board.cards[pile * DEPTH + length - 1] < DOWN
        longest = self.run_length(pile, self.runs[pile])
        if self.sorts[pile]:
            longest = self.length_of_one_sort(pile, longest)
        if self.breaks[pile]:
            longest = self.unbroken_length(pile, longest)
        return min(longest, 1) if lift == LIFT_WHOLE and longest < length else longest

    def length_of_one_sort(self, pile: int, longest: int) -> int:
        sorts = self.sorts[pile]
        for item in range(sorts + 1, sorts + 1 + self.code[sorts]):
            runs, best = self.code[item], 1
            for run in range(runs + 1, runs + 1 + self.code[runs]):
                best = max(best, self.run_length(pile, self.code[run]))
            longest = min(longest, best)
        return longest

    def unbroken_length(self, pile: int, longest: int) -> int:
        board, heads = self.board, self.look(self.breaks[pile])
        for size in range(1, longest):
            if heads & board.bit[board.cards[pile * DEPTH + board.length[pile] - size]]:
                return size
        return longest

    def holds(self, at: int) -> bool:
        board, kind = self.board, self.code[at]
        if kind == EMPTY:
            return not board.occupied & self.masks[self.code[at + 1]]
        if kind == OCCUPIED:
            return board.occupied & self.masks[self.code[at + 1]] != 0
        if kind == SHOWS:
            return self.masks[self.code[at + 2]] & board.bit[board.top(self.code[at + 1])] != 0
        if kind == BETWEEN:
            value = self.measure(self.code[at + 1])
            return self.code[at + 2] <= value <= self.code[at + 3]
        if kind == ANY_OF:
            return self.any_holds(self.code[at + 1])
        if kind == NOT:
            return not self.holds(self.code[at + 1])
        self.is_baffled |= kind != ALL_OF
        conditions = self.code[at + 1]
        for item in range(conditions + 1, conditions + 1 + self.code[conditions]):
            if not self.holds(self.code[item]):
                return False
        return True

    def any_holds(self, conditions: int) -> bool:
        for item in range(conditions + 1, conditions + 1 + self.code[conditions]):
            if self.holds(self.code[item]):
                return True
        return False

    def measure(self, at: int) -> int:
        board, kind, count = self.board, self.code[at], 0
        if kind == REDEALS_LEFT:
            return NO_LIMIT if board.redeals == UNLIMITED else board.redeals
        items = self.code[at + 1]
        if kind == TOTAL:
            return self.total(items) - self.total(self.code[at + 2])
        if kind == PILES_IN_USE:
            piles = board.occupied & self.masks[items]
            while piles:
                piles, count = piles & piles - 1, count + 1
            return count
        if kind in (CARD_COUNT, FACE_DOWN_COUNT):
            for item in range(items + 1, items + 1 + self.code[items]):
                pile = self.code[item]
                count += board.length[pile] if kind == CARD_COUNT else board.face_down_in(pile)
            return count
        if kind == IN_ORDER:
            first = self.masks[self.code[at + 2]]
            return self.in_order(items, first, self.code[at + 3], self.code[at + 4])
        self.is_baffled |= kind != LINKS
        return self.links(items, self.code[at + 2])

    def total(self, measures: int) -> int:
        count = 0
        for item in range(measures + 1, measures + 1 + self.code[measures]):
            count += self.measure(self.code[item])
        return count

    def in_order(self, piles: int, wanted: int, relation: int, most: int) -> int:
        board, count = self.board, 0
        for item in range(piles + 1, piles + 1 + self.code[piles]):
            pile = self.code[item]
            if not board.length[pile]:
                break
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                if not wanted & board.bit[board.cards[slot]] or count == most:
                    return count
                count, wanted = count + 1, self.masks[relation + board.cards[slot]]
        return count

    def links(self, piles: int, relation: int) -> int:
        board, count, wanted = self.board, 0, 0
        for item in range(piles + 1, piles + 1 + self.code[piles]):
            pile = self.code[item]
            if not board.length[pile]:
                wanted = 0
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                count += wanted & board.bit[board.cards[slot]] != 0
                wanted = self.masks[relation + board.cards[slot]]
        return count

    def look(self, at: int) -> int:
        board, pile, relation = self.board, self.code[at], self.code[at + 1]
        length, place, cards = board.length[pile], self.code[at + 2], 0
        if length <= (place == LOOK_SECOND):
            return 0
        if place == LOOK_ANY:
            for slot in range(pile * DEPTH, pile * DEPTH + length):
                cards |= self.masks[relation + board.cards[slot]]
            return cards
        depth = 1 if place == LOOK_TOP else length if place == LOOK_BOTTOM else 2
        return self.masks[relation + board.cards[pile * DEPTH + length - depth]]

    def run_length(self, pile: int, relation: int) -> int:
        """How many of a pile's top cards are face up and make a run."""
        board = self.board
        bottom = pile * DEPTH
        slot = top = bottom + board.length[pile] - 1
        if slot < bottom or board.cards[slot] & DOWN:
            return 0
        while (
            slot > bottom
            and self.masks[relation + board.cards[slot - 1]] & board.bit[board.cards[slot]]
        ):
            slot -= 1
        return top - slot + 1

    def wants(self, pile: int) -> int:
        """The cards that may land on a pile."""
        board = self.board
        length = board.length[pile]
        if length >= self.capacity[pile] or self.covers[pile] & board.occupied:
            return 0
        if self.unusual[2 * pile + (length == 0)]:
            return self.unusually_wants(pile)
        return self.builds(pile) if length else self.starters[pile]

    def wanted_at_home(self) -> int:
        wanted = 0
        for place in range(self.home_count):
            wanted |= self.wants(self.homes[place])
        return wanted

    def builds(self, pile: int) -> int:
        top = self.board.cards[pile * DEPTH + self.board.length[pile] - 1]
        return self.masks[self.fits[pile] + top]

    def unusually_wants(self, pile: int) -> int:
        if self.locks[pile] and self.any_holds(self.locks[pile]):
            return 0
        cards = self.taken(pile, self.bottomless[pile] != 0 or not self.board.length[pile])
        narrows = self.narrows[pile]
        for item in range(narrows + 1, narrows + 1 + self.code[narrows]):
            if self.holds(self.code[self.code[item]]):
                cards &= self.look(self.code[self.code[item] + 1])
        return cards

    def taken(self, pile: int, space: bool) -> int:
        """The cards that a pile's `Takes` name, as a space or else on its top card."""
        cards, takes = self.starters[pile] if space else self.builds(pile), self.takes[pile]
        for item in range(takes + 1, takes + 1 + self.code[takes]):
            at = self.code[item]
            if self.code[at] == space and (not self.code[at + 1] or self.holds(self.code[at + 1])):
                look = self.code[at + 3]
                cards |= self.look(look) if look else self.masks[self.code[at + 2]]
        return cards
