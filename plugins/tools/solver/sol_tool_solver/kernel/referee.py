"""The rules, from the tables: which moves are legal, and what they do. It mirrors `Game`."""

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import (
    ANY,
    DEAL,
    DEPTH,
    DOWN,
    MOVES,
    NOTHING,
    PILES,
    RUN,
    RUNS,
    SIDES,
    SIZE,
    SUPERMOVE,
    TARGET,
    TOP,
    TOP_OR_PILE,
    UNLIMITED,
    filled,
)
from sol_tool_solver.kernel.encoding import Tables

SUIT_LENGTH = 13


class Referee:
    """Plays on one board. `list_moves` leaves its answer in `moves`."""

    def __init__(self, tables: Tables, board: Board) -> None:
        self.board = board
        self.goal, self.to_empty, self.kings = tables.goal, tables.to_empty, tables.kings
        self.tableau, self.cells, self.home = tables.tableau, tables.cells, tables.home
        self.lift = tables.lift
        self.capacity = tables.capacity
        self.starters = tables.starters
        self.sources = tables.sources
        self.start_sources = tables.start_sources
        self.covers = tables.covers
        self.takes_groups = tables.takes_groups
        self.pairs = tables.pairs
        self.is_discard = tables.is_discard
        self.run_size = tables.run_size
        self.follows_pile = tables.follows_pile
        self.refill = tables.refill
        self.fits = tables.fits
        self.runs = tables.runs
        self.dealt_onto = tables.dealt_onto
        self.stock, self.discard, self.turn = tables.stock, tables.discard, tables.turn
        self.dealt_count, self.into_spaces = tables.dealt_count, tables.into_spaces
        self.has_redeals, self.first_home = tables.has_redeals, tables.first_home
        self.settles_far = any([*tables.covers, *tables.refill, *tables.run_size, *tables.pairs])
        """Whether more can follow from a move than that the card under it turns up."""
        self.wanted = filled(PILES)
        self.wanted_anywhere = 0
        self.moves = filled(MOVES)
        self.overflowed = False
        """Whether a list of moves was ever cut short, after which no loss is proved."""

    def wants(self, pile: int) -> int:
        """The cards that may land on a pile."""
        board = self.board
        if self.covers[pile] & board.occupied or self.run_size[pile]:
            return 0
        length = board.length[pile]
        if not length or self.is_discard[pile]:
            return self.starters[pile]
        if length >= self.capacity[pile] and not self.pairs[pile]:
            return 0
        return self.fits[pile * SIDES + board.cards[pile * DEPTH + length - 1]]

    def wanted_at_home(self) -> int:
        wanted = 0
        for pile in range(self.first_home, self.board.pile_count):
            if self.home & self.board.bit[pile]:
                wanted |= self.wants(pile)
        return wanted

    def run_length(self, pile: int, rule: int) -> int:
        """How many of a pile's top cards are face up and make a run, by the pile `rule`."""
        board = self.board
        bottom = pile * DEPTH
        slot = top = bottom + board.length[pile] - 1
        if slot < bottom or board.cards[slot] & DOWN:
            return 0
        while (
            slot > bottom
            and self.runs[rule * SIDES + board.cards[slot - 1]] & board.bit[board.cards[slot]]
        ):
            slot -= 1
        return top - slot + 1

    def longest_lift(self, pile: int) -> int:
        board, lift = self.board, self.lift[pile]
        length = board.length[pile]
        if not length or lift == NOTHING or self.covers[pile] & board.occupied:
            return 0
        if lift in (RUN, SUPERMOVE):
            return self.run_length(pile, pile)
        showing, most = 0, 1 if lift == TOP else length
        while showing < most and not board.cards[pile * DEPTH + length - 1 - showing] & DOWN:
            showing += 1
        return showing if lift == ANY or showing == length else min(showing, 1)

    def list_moves(self, sources: int) -> int:
        """List the legal moves from a set of piles, `deal` apart, and give their number."""
        board, count = self.board, 0
        self.wanted_anywhere = 0
        for pile in range(board.pile_count):
            self.wanted[pile] = self.wants(pile)
            self.wanted_anywhere |= self.wanted[pile]
        for source in range(board.pile_count):
            longest = self.longest_lift(source) if sources & board.bit[source] else 0
            for size in range(1, longest + 1):
                head = board.bit[board.cards[source * DEPTH + board.length[source] - size]]
                if not head & self.wanted_anywhere:
                    continue
                if self.lift[source] == TOP_OR_PILE and 1 < size < longest:
                    continue
                for target in range(board.pile_count):
                    if head & self.wanted[target] and self.may_land(source, target, size):
                        self.moves[count] = source + target * TARGET + size * SIZE
                        self.overflowed |= count == MOVES - 1
                        count = min(count + 1, MOVES - 1)
        return count

    def may_land(self, source: int, target: int, size: int) -> bool:
        """Whether cards that a pile wants may come from this source, and so many at once."""
        board = self.board
        allowed = self.sources[target] if board.length[target] else self.start_sources[target]
        if source == target or not allowed & board.bit[source]:
            return False
        if size == 1:
            return True
        if not self.takes_groups[target] or board.length[target] + size > self.capacity[target]:
            return False
        if self.lift[source] != SUPERMOVE:
            return True
        cells = spaces = 0
        for pile in range(board.pile_count):
            if not board.length[pile]:
                cells += 1 if self.cells & board.bit[pile] else 0
                spaces += 1 if self.tableau & board.bit[pile] and pile != target else 0
        return size <= (cells + 1) << min(spaces, 8)

    def may_deal(self) -> bool:
        board = self.board
        if not self.dealt_count:
            return False
        redeal = not board.length[self.stock]
        if redeal and (not self.has_redeals or not board.redeals):
            return False
        for place in range(self.dealt_count):
            pile = self.dealt_onto[place]
            length = board.length[pile]
            if redeal and length:
                return True
            if not redeal and (length == self.capacity[pile] or not (length or self.into_spaces)):
                return False
        return not redeal

    def play(self, move: int) -> None:
        """Make a legal move, and all that is automatic after it."""
        board = self.board
        source, target = move % TARGET, move % SIZE // TARGET
        if move == DEAL:
            self.deal()
        elif self.pairs[target] and board.length[target]:
            board.move(target, self.discard, 1)
            board.move(source, self.discard, 1)
        else:
            board.move(source, target, move // SIZE)
        if self.settles_far:
            while self.settle():
                pass
        elif move != DEAL and source != self.stock and board.top(source) >= DOWN:
            board.turn_up(source)

    def deal(self) -> None:
        board = self.board
        if not board.length[self.stock]:
            board.redeals -= board.redeals != UNLIMITED
            for place in range(self.dealt_count):
                board.gather(self.dealt_onto[place], self.stock)
            if self.dealt_count == 1:
                return
        for place in range(min(self.dealt_count * self.turn, board.length[self.stock])):
            board.move(self.stock, self.dealt_onto[place % self.dealt_count], 1)

    def settle(self) -> bool:
        """Go once round the piles, and say whether anything changed."""
        board, changed = self.board, False
        for pile in range(board.pile_count):
            length = board.length[pile]
            if pile == self.stock:
                continue
            if self.run_size[pile]:
                changed |= not length and self.take_finished_run(pile)
            elif not length:
                changed |= self.refill[pile] != 0 and self.fill(pile)
            elif (
                board.cards[pile * DEPTH + length - 1] & DOWN
                and not self.covers[pile] & board.occupied
            ):
                board.turn_up(pile)
                changed = True
        return changed

    def fill(self, pile: int) -> bool:
        sources = self.refill[pile]
        while sources:
            if self.board.length[sources % SIDES - 1]:
                self.board.move(sources % SIDES - 1, pile, 1)
                return True
            sources //= SIDES
        return False

    def take_finished_run(self, pile: int) -> bool:
        board, size = self.board, self.run_size[pile]
        if self.follows_pile[pile] and not board.length[pile - 1]:
            return False
        for source in range(board.pile_count):
            if self.tableau & board.bit[source] and board.length[source] >= size:
                head = board.cards[source * DEPTH + board.length[source] - size]
                if self.starters[pile] & board.bit[head] and self.run_length(source, pile) >= size:
                    board.move(source, pile, size)
                    return True
        return False

    def is_won(self) -> bool:
        board = self.board
        if self.goal != RUNS:
            return not board.occupied & self.to_empty
        for pile in range(board.pile_count):
            if board.length[pile] not in (0, SUIT_LENGTH):
                return False
            if board.length[pile] and not (
                self.kings & board.bit[board.cards[pile * DEPTH]]
                and self.run_length(pile, pile) == SUIT_LENGTH
            ):
                return False
        return not board.occupied & ~self.tableau

    def legal_moves(self) -> list[int]:
        """Every legal move, as `Game.moves` lists them."""
        if self.is_won():
            return []
        count = self.list_moves(self.board.occupied)
        return [self.moves[place] for place in range(count)] + [DEAL] * self.may_deal()
