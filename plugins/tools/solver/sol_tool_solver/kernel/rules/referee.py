"""Which moves are legal, and what they do. It runs clauses as `Game` does, and knows no word."""

import cython

from sol_tool_solver.kernel.codes import filled, padded
from sol_tool_solver.kernel.encoding import Encoding
from sol_tool_solver.kernel.rules.board import Board, packed_move, size_of, source_of, target_of
from sol_tool_solver.kernel.rules.effects import Effects
from sol_tool_solver.kernel.rules.reader import Reader

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEAL,
        DEPTH,
        DOWN,
        LIFT_UNBROKEN,
        MOST_PASSES,
        MOVES,
        NONE,
        PILES,
        STEPS,
        WORD,
    )


class Referee:
    """Plays on one board. `list_moves` leaves its answer in `moves`."""

    def __init__(self, encoding: Encoding, board: Board) -> None:
        self.board = board
        self.reader = Reader(encoding, board)
        self.effects = Effects(self.reader, board)
        self.code = self.reader.code
        self.masks = self.reader.masks
        self.sources = encoding.sources
        self.start_sources = encoding.start_sources
        self.beneath = encoding.beneath
        self.bans = encoding.bans
        self.takes_groups = encoding.takes_groups
        self.supermoves = encoding.supermoves
        self.receives = encoding.receives
        self.deals, self.deal_bans, self.win = encoding.deals, encoding.deal_bans, encoding.win
        self.progress, self.step_count = encoding.progress, len(encoding.steps)
        self.steps = padded(encoding.steps, STEPS)
        self.blockers = padded(encoding.blockers, STEPS)
        self.feeders = padded(encoding.feeders, STEPS)
        self.turning = encoding.turning
        self.next_effects = padded(encoding.next_effects, STEPS)
        self.resting = filled(PILES)
        """In a supermove, the cards that could rest in each empty pile."""
        self.moves = filled(MOVES)
        self.gave_up = False
        """Whether a list of moves or a settling was ever cut short. If so, no loss is proved."""

    def list_moves(self, sources: int, targets: int) -> int:
        """List the legal moves between two sets of piles, `deal` apart, and give their number."""
        board, reader, count = self.board, self.reader, 0
        reader.survey(sources, targets)
        for source in range(board.pile_count):
            longest = reader.longest[source]
            for size in range(1, longest + 1):
                head = board.bit[board.cards[source * DEPTH + board.length[source] - size]]
                if not head & reader.wanted_anywhere:
                    continue
                if reader.lifts[source] >= LIFT_UNBROKEN and 1 < size < longest:
                    continue
                for item in range(reader.taker_count):
                    target = reader.takers[item]
                    if head & reader.wanted[target] and self.may_land(source, target, head, size):
                        self.moves[count] = packed_move(source, target, size)
                        self.gave_up |= count == MOVES - 1
                        count = min(count + 1, MOVES - 1)
        return count

    def may_land(self, source: int, target: int, head: int, size: int) -> bool:
        """Whether cards that a pile wants may come from this source, and so many at once."""
        length = self.board.length[target]
        if source == target or not self.permitted(source, target, head, size, not length):
            return False
        covers = self.beneath[target] & self.board.occupied
        if covers and (covers != self.board.bit[source] or size < self.board.length[source]):
            return False
        if size == 1:
            return True
        if not self.takes_groups[target] or length + size > self.reader.capacity[target]:
            return False
        return not self.supermoves[source] or self.may_carry(source, target, size)

    def permitted(self, source: int, target: int, cards: int, size: int, space: bool) -> int:
        """Those of the cards that no `Forbid` keeps from heading such a move."""
        origin, bans = self.board.bit[source], self.bans[target]
        if not origin & (self.start_sources[target] if space else self.sources[target]):
            return 0
        for item in range(bans + 1, bans + 1 + self.code[bans]):
            at = self.code[item]
            if (
                origin & self.masks[self.code[at]]
                and self.code[at + 2] <= size <= self.code[at + 3]
                and self.code[at + 4] != (not space)
                and self.reader.holds(self.code[at + 5])
            ):
                cards &= ~self.masks[self.code[at + 1]]
        return cards

    def may_carry(self, source: int, target: int, size: int) -> bool:
        board, at = self.board, self.supermoves[source]
        stops = self.masks[self.code[at]] & ~board.occupied & ~board.bit[target]
        if not stops and not self.code[at + 2]:
            return False
        for pile in range(board.pile_count):
            if stops & board.bit[pile]:
                cards = self.permitted(source, pile, self.reader.wanted[pile], 1, True)
                cards = 0 if self.beneath[pile] & board.occupied else cards
                self.resting[pile] = self.permitted(pile, target, cards, 1, False)
        top = source * DEPTH + board.length[source]
        spaces, unit = self.masks[self.code[at + 1]], self.code[at + 2]
        if unit:
            return self.carries_stretches(top - size, top, stops, spaces, unit)
        return self.carries(top - size, top, stops, spaces)

    def carries_stretches(self, low: int, high: int, stops: int, spaces: int, unit: int) -> bool:
        board, group, stretches = self.board, 0, 1
        for slot in range(low + 1, high):
            group |= board.bit[board.cards[slot]]
            stretches += not self.masks[unit + board.cards[slot - 1]] & board.bit[board.cards[slot]]
        return stretches <= self.longest_group(stops, spaces, group, True)

    def carries(self, low: int, high: int, stops: int, spaces: int) -> bool:
        """Whether the cards in these slots can move: an upper part to a stop, then the rest."""
        board, group = self.board, 0
        for slot in range(low + 1, high):
            group |= board.bit[board.cards[slot]]
        if high - low <= self.longest_group(stops, spaces, group, True):
            return True
        if high - low > self.longest_group(stops, spaces, group, False):
            return False
        for pile in range(board.pile_count):
            if not stops & board.bit[pile]:
                continue
            others = stops & ~board.bit[pile]
            for cut in range(low + 1 if spaces & board.bit[pile] else high - 1, high):
                if (
                    self.resting[pile] & board.bit[board.cards[cut]]
                    and self.carries(cut, high, others, spaces)
                    and self.carries(low, cut, others, spaces)
                ):
                    return True
        return False

    def longest_group(self, stops: int, spaces: int, group: int, for_all: bool) -> int:
        """How many could move by the stops that take all of a group's cards, or else any."""
        board, cells, doublings = self.board, 0, 0
        for pile in range(board.pile_count):
            if stops & board.bit[pile]:
                taken = self.resting[pile] & group
                if taken == group if for_all else taken != 0:
                    doublings += spaces & board.bit[pile] != 0
                    cells += not spaces & board.bit[pile]
        return (cells + 1) << min(doublings, 8)

    def deal_now(self) -> int:
        """The record of the `Deal` that applies, or 0."""
        for item in range(self.deals + 1, self.deals + 1 + self.code[self.deals]):
            if self.reader.holds(self.code[self.code[item]]):
                return self.code[item]
        return 0

    def legal_deal(self) -> int:
        """The record of the deal that would be made now, if `deal` is legal."""
        at = self.deal_now()
        if not at or (self.code[at + 1] and not self.reader.holds(self.code[at + 1])):
            return 0
        return 0 if self.deal_bans and self.reader.any_holds(self.deal_bans) else at

    def deal(self, at: int) -> None:
        self.effects.apply(self.code[at + 2], NONE, 1)

    def play(self, move: int) -> None:
        """Make a legal move, and all that is automatic after it."""
        if move == DEAL:
            self.deal(self.deal_now())
        else:
            self.receive(source_of(move), target_of(move), size_of(move))
        self.settle()

    def receive(self, source: int, target: int, size: int) -> None:
        receives = self.receives[target]
        for item in range(receives + 1, receives + 1 + self.code[receives]):
            if self.reader.holds(self.code[self.code[item]]):
                self.effects.apply(self.code[self.code[item] + 1], source, size)
                return
        self.board.move(source, target, size)

    def settle(self) -> None:
        board, checksum = self.board, 0
        for passes in range(MOST_PASSES):
            edits = board.edits
            step = 0
            while True:
                if not board.down_tops & self.turning:
                    step = self.next_effects[step]
                if step == self.step_count:
                    break
                if not board.occupied & self.blockers[step] and board.occupied & self.feeders[step]:
                    self.take_step(self.steps[step])
                step += 1
            if board.edits == edits:
                return
            if passes:  # Effects may have put every card back where it was.
                before, checksum = checksum, board.checksum()
                if checksum == before:
                    return
        self.gave_up = True

    def take_step(self, at: int) -> None:
        board, pile, effects = self.board, self.code[at], self.code[at + 2]
        if effects != NONE:
            if self.reader.holds(self.code[at + 1]):
                self.effects.apply(effects, NONE, 1)
        elif board.down_tops & board.bit[pile]:
            if not board.top(pile) & DOWN:
                board.down_tops &= ~board.bit[pile]
            elif self.reader.holds(self.code[at + 1]):
                board.turn_up(pile)

    def is_won(self) -> bool:
        return self.reader.holds(self.win)

    def is_legal(self, move: int) -> bool:
        board, reader = self.board, self.reader
        source, target, size = source_of(move), target_of(move), size_of(move)
        if move == DEAL:
            return self.legal_deal() > 0
        if size > reader.longest_lift(source):
            return False
        if size > 1 and self.supermoves[source]:
            reader.survey(0, 0)
        if reader.lifts[source] >= LIFT_UNBROKEN and 1 < size < reader.longest_lift(source):
            return False
        head = board.bit[board.cards[source * DEPTH + board.length[source] - size]]
        return head & reader.wants(target) != 0 and self.may_land(source, target, head, size)

    def wins_by(self, position: list[int], line: list[int]) -> bool:
        """Whether some moves are all legal, and win."""
        self.board.load(position)
        for move in line:
            if not self.is_legal(move):
                return False
            self.play(move)
        return self.is_won()

    def cards_home(self) -> int:
        count = 0
        for place in range(self.reader.home_count):
            count += self.board.length[self.reader.homes[place]]
        return count

    def legal_moves(self) -> list[int]:
        """Every legal move, as `Game.moves` lists them."""
        if self.is_won():
            return []
        count = self.list_moves(WORD, WORD)
        return [self.moves[place] for place in range(count)] + (
            [DEAL] if self.legal_deal() > 0 else []
        )
