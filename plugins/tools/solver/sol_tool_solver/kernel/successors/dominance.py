"""Symmetry and dominance: which states are the same, and which moves are needless or forced."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import (
    Board,
    lowest_bit,
    mix,
    packed_move,
    size_of,
    source_of,
    target_of,
)
from sol_tool_solver.kernel.rules.referee import Referee
from sol_tool_solver.kernel.successors.cycle import StockCycle
from sol_tool_solver.kernel.successors.prunings import Prunings

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        BOTTOM_CARD,
        CARD_SET,
        DEAL,
        DEPTH,
        FACE,
        FOLLOWERS,
        LENGTH,
        NO_CARD,
        NONE,
        PILES,
        TOP_CARD,
        WHOLE_PILE,
        WORD,
    )


class Dominance:
    """Applies a game's prunings to the referee's board."""

    def __init__(self, prunings: Prunings, referee: Referee, board: Board) -> None:
        self.referee, self.board = referee, board
        self.classes = prunings.classes
        self.detail = prunings.detail.copy()
        self.before = prunings.before
        self.children = prunings.children
        self.safe_sources, self.whole_runs = prunings.safe_sources, prunings.whole_runs
        self.cards_return, self.children_go_home = prunings.cards_return, prunings.children_go_home
        self.stock_cycle, self.to_empty = prunings.stock_cycle, prunings.to_empty
        self.twins, self.deals_first = prunings.twins, prunings.deals_first
        self.earlier_alike = prunings.earlier_alike
        self.cycle = StockCycle(prunings, board)
        self.marked_parts = filled(PILES)
        self.marked_sum = 0
        self.rotated = 0
        """The piles whose order is now left out of the key."""

    def ignore_order(self, piles: int) -> None:
        """Leave the order of just these piles out of the key."""
        for pile in range(self.board.pile_count):
            if (piles ^ self.rotated) & self.board.bit[pile]:
                self.detail[pile] = CARD_SET if piles & self.board.bit[pile] else WHOLE_PILE
                self.board.forget()
        self.rotated = piles

    def mark(self) -> None:
        """Note each pile's part of the key, before the board is marked."""
        self.marked_sum = self.sum_of_parts(True)

    def key(self) -> int:
        """A hash that is the same for states that differ only by the order of like piles."""
        return mix(self.board.redeals, DEPTH) + self.sum_of_parts(False) & WORD

    def sum_of_parts(self, keep: bool) -> int:
        board, cycle, total = self.board, self.cycle, self.marked_sum
        if self.stock_cycle and board.changed & board.bit[cycle.stock]:
            board.touch(cycle.waste)  # Its part stands for both.
        for item in range(board.touched_count):
            pile = board.touched[item]
            if self.stock_cycle and pile in (cycle.stock, cycle.waste):
                part = cycle.read(keep) if pile == cycle.waste else 0
            else:
                part = self.part(pile, board.length[pile])
            total += part - self.marked_parts[pile]
            if keep:
                self.marked_parts[pile] = part
        return total & WORD

    def part(self, pile: int, length: int) -> int:
        """What the lowest cards of a pile add to the key."""
        board, reader, bottom = self.board, self.referee.reader, pile * DEPTH
        while (
            self.twins & board.bit[pile]
            and length > 1
            and reader.masks[reader.runs[pile] + board.cards[bottom + length - 2]]
            & board.bit[board.cards[bottom + length - 1]]
        ):
            length -= 1
        if self.detail[pile] != WHOLE_PILE:
            return self.readable_part(pile, length, 0, 0)
        return mix(board.hashes[bottom + length], self.classes[pile])

    def readable_part(self, pile: int, length: int, slot: int, size: int) -> int:
        """The same where only so much can be read, and with the cards from a slot on added."""
        board, detail, bottom = self.board, self.detail[pile], pile * DEPTH
        reader = self.referee.reader
        if not length + size:
            return mix(0, self.classes[pile])
        top = board.cards[slot + size - 1 if size else bottom + length - 1]
        contents = length + size if detail & LENGTH else 1
        if detail & TOP_CARD:
            contents = mix(contents, board.card_classes[top])
        elif detail & FOLLOWERS:
            followers = reader.masks[reader.fits[pile] + top]
            contents = mix(mix(followers, top & ~FACE), 0) + contents
        if detail & BOTTOM_CARD:
            contents = mix(contents, board.card_classes[board.cards[bottom if length else slot]])
        for place in range(length + size if detail & CARD_SET else 0):
            card = board.cards[bottom + place if place < length else slot + place - length]
            contents += mix(DEPTH, board.card_classes[card])
        return mix(contents & WORD, self.classes[pile])

    def lifting(self, pile: int, size: int) -> int:
        """What it would add to the marked key, if a pile's top cards left."""
        return self.part(pile, self.board.length[pile] - size) - self.marked_parts[pile] & WORD

    def landing(self, pile: int, slot: int, size: int) -> int:
        """What it would add to the marked key, if the cards from a slot on landed on a pile."""
        board, length = self.board, self.board.length[pile]
        if self.twins & board.bit[pile]:
            if length:
                return 0
            size = 1
        if self.detail[pile] != WHOLE_PILE:
            return self.readable_part(pile, length, slot, size) - self.marked_parts[pile] & WORD
        contents = board.hash_of(pile)
        for place in range(slot, slot + size):
            contents = board.hash_with(contents, board.cards[place])
        return mix(contents, self.classes[pile]) - self.marked_parts[pile] & WORD

    def targets(self) -> int:
        """Every pile, but of empty piles that are alike only the first."""
        board, targets = self.board, WORD
        for pile in range(board.pile_count):
            if self.earlier_alike[pile] & ~board.occupied and not board.length[pile]:
                targets &= ~board.bit[pile]
        return targets

    def splits_run(self, move: int) -> bool:
        """Whether a move takes part of a run from one pile to another, where runs stay whole."""
        board, referee = self.board, self.referee
        source, target = source_of(move), target_of(move)
        return (
            move != DEAL
            and self.whole_runs & board.bit[source] != 0
            and self.whole_runs & board.occupied & board.bit[target] != 0
            and size_of(move) < referee.reader.run_length(source, referee.reader.runs[source])
        )

    def is_needless(self, move: int) -> bool:
        return self.whole_runs != 0 and self.splits_run(move) and self.card_freed(move) == NONE

    def card_freed(self, move: int) -> int:
        """The move home that must follow one that splits a run; or NONE."""
        board, source = self.board, source_of(move)
        if not self.whole_runs or not self.splits_run(move):
            return NONE
        home = self.home_for(board.cards[source * DEPTH + board.length[source] - size_of(move) - 1])
        return NONE if home == NONE else packed_move(source, home, 1)

    def home_for(self, card: int) -> int:
        """The first foundation that takes a card, or NONE."""
        board, reader = self.board, self.referee.reader
        for place in range(reader.home_count):
            if reader.wants(reader.homes[place]) & board.bit[card]:
                return reader.homes[place]
        return NONE

    def safe_move(self) -> int:
        """A move that cannot spoil a win, such as those of `autoplay.safe_move`; or NONE."""
        board, referee = self.board, self.referee
        if self.deals_first and referee.legal_deal():
            return DEAL
        if not self.safe_sources:
            return NONE
        wanted, out = referee.reader.wanted_at_home(), 0
        piles = self.safe_sources & board.occupied
        while piles:
            pile, piles = lowest_bit(piles), piles & piles - 1
            card = board.cards[pile * DEPTH + board.length[pile] - 1]
            if wanted & board.bit[card] and referee.reader.longest_lift(pile):
                out = out or self.cards_out()
                if self.is_unneeded(card, out):
                    return packed_move(pile, self.home_for(card), 1)
        return NONE

    def cards_out(self) -> int:
        """The cards that are still to go home. A player can tell which the unknown ones are."""
        board = self.board
        out = 0
        for pile in range(board.pile_count):
            if self.to_empty & board.bit[pile]:
                for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                    out |= board.bit[board.cards[slot] & FACE]
        return out

    def is_unneeded(self, card: int, out: int) -> bool:
        board = self.board
        if out & board.bit[self.before[card]]:
            return False
        if not self.children_go_home and out & self.children[card] & ~board.bit[card]:
            return False
        reached = board.bit[card]
        waiting = self.needs(card)
        while waiting & ~reached:
            child = lowest_bit(waiting & ~reached)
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
