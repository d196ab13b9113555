"""The steps from a state: what every search asks of a game."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.encoding import Encoding
from sol_tool_solver.kernel.rules.board import (
    Board,
    lowest_bit,
    packed_move,
    size_of,
    source_of,
    target_of,
)
from sol_tool_solver.kernel.rules.referee import Referee
from sol_tool_solver.kernel.successors.deadends import DeadEnds
from sol_tool_solver.kernel.successors.dominance import Dominance
from sol_tool_solver.kernel.successors.horizon import Horizon
from sol_tool_solver.kernel.successors.prunings import Prunings

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEAL,
        DEALS,
        DEPTH,
        DOWN,
        FORESEEN,
        GOLDEN,
        MOVES,
        NONE,
        SPARE,
        UNKNOWN,
        WORD,
    )


class Successors:
    """A board, and the steps from it that a game's prunings leave.

    A step is a move, with the deals that lead up to it and the moves that must follow.
    """

    def __init__(self, encoding: Encoding, prunings: Prunings) -> None:
        self.board = Board(len(encoding.piles), prunings.card_classes)
        self.referee = Referee(encoding, self.board)
        self.dominance = Dominance(prunings, self.referee, self.board)
        self.dead_ends = DeadEnds(prunings, self.referee.reader, self.board)
        self.horizon = Horizon(encoding.sorts_cards, self.referee, self.board)
        self.stock_cycle, self.dealing_waits = prunings.stock_cycle, prunings.dealing_waits
        self.rotated = prunings.rotated
        self.trigger_piles, self.run_size = encoding.trigger_piles, encoding.run_size
        self.sources, self.count, self.marked_key = WORD, 0, 0
        self.steps = filled(MOVES)
        self.places = filled(MOVES)
        """For a step that turns the stock, the place in its cycle of the card that is played."""
        self.line: list[int] | None = None
        """While there is a list here, each move that is made is added to it."""

    def load(self, position: list[int], is_fair: bool) -> None:
        """Set up an encoded position. If it is fair, a step ends where an unknown card shows."""
        self.board.load(position)
        self.horizon.set_up(is_fair)

    def begin(self) -> None:
        """Take the board as it is, with what is now known of it."""
        cycle = self.dominance.cycle
        is_unseen = self.stock_cycle and self.horizon.hides(cycle.stock)
        if self.dominance.stock_cycle != (self.stock_cycle and not is_unseen):
            self.dominance.stock_cycle = not self.dominance.stock_cycle
            self.board.forget()
        if self.rotated:
            self.dominance.ignore_order(0 if self.horizon.applies else self.rotated)
        self.dead_ends.begin()
        self.sources = WORD
        if is_unseen and cycle.turn > 1:  # Looking through it first costs nothing.
            self.sources = WORD & ~self.board.bit[cycle.waste]

    def follow(self, line: list[int]) -> None:
        """Make some moves, and see whatever they show."""
        for move in line:
            self.referee.play(move)
        self.horizon.look()

    def has_unknowns(self) -> bool:
        return self.horizon.applies

    def key(self) -> int:
        return self.dominance.key()

    def is_lost(self) -> bool:
        """Whether the board is proved lost. Unknown cards could be any, and so prove nothing."""
        return not self.horizon.applies and self.dead_ends.is_lost()

    def are_complete(self) -> bool:
        """Whether no step can have been missed, so that to run out of them is a proof."""
        return not (self.referee.gave_up or self.referee.reader.is_baffled)

    def mark(self) -> None:
        """Make this the state that `board.go_back` returns to, and that steps are foreseen from."""
        self.dominance.mark()
        self.board.mark()
        self.marked_key = self.dominance.key()

    def list_steps(self, is_start: bool) -> int:
        """List the steps from the marked state, and give their number."""
        referee, self.count = self.referee, 0
        self.board.effort += 4 + self.board.pile_count // 2
        # Safe moves follow every move at once, so only a start can have one waiting.
        if is_start and (safe := self.dominance.safe_move()) != NONE:
            self.add(safe, NONE)
            return 1
        for place in range(referee.list_moves(self.sources, self.dominance.targets())):
            if not self.dominance.is_needless(referee.moves[place]):
                self.add(referee.moves[place], NONE)
        if self.dominance.stock_cycle:
            self.list_turns()
        elif self.dominance.rotated:
            self.list_rotations()
        elif referee.legal_deal():
            self.add(DEAL, NONE)
        return self.count

    def list_turns(self) -> None:
        """List each play of a card that the stock can be turned to."""
        board, cycle = self.board, self.dominance.cycle
        began_at = board.length[cycle.waste]
        turned, deals, redeals = cycle.after_deal(began_at), 1, 0
        while turned != began_at:
            redeals += not turned
            if redeals == 2:
                return
            if turned:
                self.list_plays(cycle.waste, board.bit[cycle.row[turned - 1]], deals, turned - 1)
            turned, deals = cycle.after_deal(turned), deals + 1

    def list_rotations(self) -> None:
        """List each play of a card that can be rotated to the top of its pile."""
        board, piles = self.board, self.rotated & self.board.occupied
        while piles:
            pile, piles = lowest_bit(piles), piles & piles - 1
            for place in range(board.length[pile] - (not board.top(pile) & DOWN)):
                card = board.bit[board.cards[pile * DEPTH + place] & ~DOWN]
                self.list_plays(pile, card, place + 1, NONE)

    def list_plays(self, source: int, card: int, deals: int, place: int) -> None:
        """List the plays of a card, given as its bit, that so many deals bring to a pile's top."""
        reader = self.referee.reader
        for item in range(reader.taker_count if card & reader.wanted_anywhere else 0):
            target = reader.takers[item]
            if card & reader.wanted[target] and self.referee.may_land(source, target, card, 1):
                self.add(packed_move(source, target, 1) + deals * DEALS, place)

    def add(self, step: int, place: int) -> None:
        self.steps[self.count], self.places[self.count] = step, place
        self.referee.gave_up |= self.count == MOVES - 1
        self.count = min(self.count + 1, MOVES - 1)

    def advance(self, step: int) -> None:
        """Take a step."""
        referee, move, deals = self.referee, step % DEALS, step % FORESEEN // DEALS
        referee.effects.shuffled = False
        if deals:
            self.deal(deals)
        while move != NONE:
            freeing = self.dominance.card_freed(move)
            referee.play(move)
            self.board.effort += 3 + self.board.touched_count // 8
            if self.line is not None:
                self.line.append(move)
            if self.horizon.pile_shown() != NONE:
                return
            move = freeing if freeing != NONE else self.dominance.safe_move()

    def deal(self, deals: int) -> None:
        """Make the deals that lead up to a move."""
        if self.rotated:
            for _ in range(deals):
                self.referee.play(DEAL)
            self.board.effort += deals * self.board.touched_count // 2
        else:
            self.dominance.cycle.deal(deals)
        if self.line is not None:
            self.line += filled(deals, DEAL)

    def is_plain(self, step: int, piles: int) -> bool:
        """Whether a listed step is one move among some piles, and little is likely to follow."""
        board, referee = self.board, self.referee
        if step >= DEALS or step == DEAL:
            return False
        source, target, size = source_of(step), target_of(step), size_of(step)
        left = board.length[source] - size
        if (board.bit[source] | board.bit[target]) & ~piles or referee.receives[target]:
            return False
        if self.dominance.stock_cycle and source == self.dominance.cycle.waste:
            return False
        if referee.reader.longest[target] + size >= self.run_size:
            return False
        if not left:
            return not self.trigger_piles & board.bit[source]
        under = board.cards[source * DEPTH + left - 1]
        return not under & (DOWN | UNKNOWN) and not board.bit[under] & referee.reader.wanted_home

    def key_after_move(self, move: int) -> int:
        """The key that a plain move would give, if nothing followed from it."""
        dominance, source, size = self.dominance, source_of(move), size_of(move)
        slot = source * DEPTH + self.board.length[source] - size
        change = dominance.lifting(source, size) + dominance.landing(target_of(move), slot, size)
        self.board.effort += 1 + size // 4
        return self.marked_key + change & WORD

    def key_after_turn(self, place: int, target: int) -> int:
        """The same for a card of the stock's cycle, which is left in the board's spare slot."""
        dominance = self.dominance
        self.board.cards[SPARE] = dominance.cycle.row[place]
        change = dominance.cycle.key_without(place) - dominance.marked_parts[dominance.cycle.waste]
        change += dominance.landing(target, SPARE, 1)
        self.board.effort += 1
        # Where the card does not simply land, this must not pass for the key of a real state.
        return self.marked_key + change + self.referee.receives[target] * GOLDEN & WORD
