"""A complete search that takes turns between the best state of all and the best of each stage."""

from sol_tool_solver.heuristic import Weights
from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import (
    DEAL,
    DEALS,
    DEPTH,
    DOWN,
    EXHAUSTED,
    FULL,
    PILES,
    SEARCHING,
    STAGES,
    UNLIMITED,
    WON,
    filled,
)
from sol_tool_solver.kernel.deadends import DeadEnds
from sol_tool_solver.kernel.dominance import Dominance
from sol_tool_solver.kernel.encoding import Tables
from sol_tool_solver.kernel.heuristic import Heuristic
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.referee import Referee
from sol_tool_solver.kernel.store import Store

ROOT = 1
NO_COST = 2**30
DEAD_END_PRICE, MOST_CREDIT = 32, 4096


class Search:
    """It can be started again and again. With `unknown_counts`, it stops wherever an unknown card shows."""

    def __init__(self, tables: Tables, prunings: Prunings, weights: Weights, memory: int) -> None:
        self.board = Board(tables.pile_count, prunings.card_classes)
        self.referee = Referee(tables, self.board)
        self.dominance = Dominance(prunings, self.referee, self.board)
        self.dead_ends = DeadEnds(prunings, self.referee, self.board)
        self.heuristic = Heuristic(tables, weights, self.referee, self.board)
        self.store = Store(memory)
        self.finds_dead_ends, self.stock_cycle = prunings.dead_ends, prunings.stock_cycle
        self.crowding, self.move_cost, self.turns = weights.crowding, weights.moves, weights.turns
        self.deal_cost = weights.deal
        self.exits = filled(PILES)
        """Nodes that show an unknown card."""
        self.exit_costs = filled(PILES)

    def start(self, position: list[int], unknown_counts: list[int]) -> None:
        """Begin from an encoded position. `unknown_counts` counts each pile's unknown cards."""
        self.store.clear()
        self.board.load(position)
        self.unknown_counts = unknown_counts
        self.has_unknown = any(unknown_counts)
        self.dominance.stock_cycle = self.stock_cycle and not unknown_counts[self.referee.stock]
        for pile in range(PILES):
            self.exits[pile], self.exit_costs[pile] = 0, NO_COST
        self.stage = self.expansions = self.last_stage = 0
        self.best, self.best_cost = self.store.add(0, DEAL, 0), self.heuristic.cost()
        self.store.keep_cards(ROOT, self.board)
        self.status = WON if self.referee.is_won() else SEARCHING
        self.root_pending, self.dead_end_credit = True, 4 * DEAD_END_PRICE

    def avoid(self, position: list[int]) -> None:
        """Keep the search from passing through a position."""
        self.board.load(position)
        if self.store.make_room(1):
            self.store.is_new(self.dominance.key())

    def run(self, states: int) -> int:
        """Go on for about so many more new states, and give the status."""
        store = self.store
        goal = store.count + states
        if self.root_pending and self.status == SEARCHING:
            self.root_pending = False
            store.lay_cards(ROOT, self.board)
            store.is_new(self.dominance.key())
            self.expand(ROOT)
        while self.status == SEARCHING and store.count < goal:
            node = self.next_node()
            if not node:
                self.status = FULL if self.referee.overflowed else EXHAUSTED
            elif not store.make_room(1):
                self.status = FULL
            else:
                store.lay_cards(store.parent(node), self.board)
                for _ in range(store.move(node) // DEALS):
                    self.referee.play(DEAL)
                self.advance(store.move(node) % DEALS)
                store.keep_cards(node, self.board)
                self.expand(node)
        return self.status

    def next_node(self) -> int:
        self.expansions += 1
        if self.expansions % 8 < self.turns:
            for _ in range(self.last_stage + 1):
                self.stage = self.stage - 1 if self.stage else self.last_stage
                node = self.store.dequeue(self.stage)
                if node:
                    return node
        return self.store.dequeue(STAGES)

    def advance(self, move: int) -> int:
        """Make a move and the safe moves after it, and give their number."""
        made = 0
        while move >= 0:
            self.referee.play(move)
            made += 1
            move = self.dominance.safe_move() if self.pile_shown() < 0 else -1
        return made

    def expand(self, node: int) -> None:
        board, referee = self.board, self.referee
        if self.dead_ends.is_starved() or (self.finds_dead_ends and self.is_dead()):
            return
        self.cost_before = self.heuristic.cost() if self.has_unknown else 0
        self.try_moves(node, board.occupied, 0)
        if not self.dominance.stock_cycle:
            if referee.may_deal() and self.has_room(1):
                self.try_move(node, DEAL, 0)
            return
        waste, wanted = referee.dealt_onto[0], referee.wanted_anywhere
        began_at, deals, redeals = board.length[waste], 0, 0
        while redeals < 2 and self.status == SEARCHING and referee.may_deal():
            redeals += not board.length[referee.stock]
            referee.deal()
            deals += 1
            if board.length[waste] == began_at:
                break
            if wanted & board.bit[board.top(waste)]:
                self.try_moves(node, board.bit[waste], deals)

    def is_dead(self) -> bool:
        """The test is slow, so it is made only now and then unless it keeps paying."""
        self.dead_end_credit = min(self.dead_end_credit + 1, MOST_CREDIT)
        if self.dead_end_credit < DEAD_END_PRICE:
            return False
        dead = self.dead_ends.is_dead()
        self.dead_end_credit += 8 * DEAD_END_PRICE if dead else -DEAD_END_PRICE
        return dead

    def has_room(self, nodes: int) -> bool:
        if self.status == SEARCHING and not self.store.make_room(nodes):
            self.status = FULL
        return self.status == SEARCHING

    def try_moves(self, node: int, sources: int, deals: int) -> None:
        self.dominance.mark()
        self.heuristic.mark()
        self.board.mark()
        count = self.referee.list_moves(sources)
        self.has_room(count)
        for place in range(count):
            move = self.referee.moves[place]
            if self.status == SEARCHING and not self.dominance.is_needless(move):
                self.try_move(node, move, deals)

    def try_move(self, parent: int, move: int, deals: int) -> None:
        store = self.store
        made = self.advance(move)
        if store.is_new(self.dominance.key()):
            depth = store.depth(parent) + deals + made
            self.file(store.add(parent, move + deals * DEALS, depth), depth)
        self.board.go_back()

    def file(self, node: int, depth: int) -> None:
        """Heuristic a new node, and put it where it belongs."""
        cost, shown = self.heuristic.cost(), self.pile_shown()
        priority = cost + depth * self.move_cost // 8
        if shown >= 0:
            self.file_exit(node, depth, shown, cost)
            return
        if self.referee.is_won():
            self.status, self.best, self.best_cost = WON, node, 0
            return
        if cost < self.best_cost:
            self.best, self.best_cost = node, cost
        stage = self.stage_of_board()
        self.last_stage = max(self.last_stage, stage)
        priority += self.crowding * self.store.crowding(self.likeness(cost))
        self.store.enqueue(stage, node, priority)
        self.store.enqueue(STAGES, node, priority)

    def file_exit(self, node: int, depth: int, pile: int, cost: int) -> None:
        """Keep the best few ways to an unknown card, so long as they differ in pile or in cost."""
        if self.store.move(node) == DEAL:
            cost = self.cost_before + self.deal_cost  # What the sample dealt is only noise.
        slot = (pile * 11 + cost) % PILES
        if cost * 8 + depth < self.exit_costs[slot]:
            self.exits[slot], self.exit_costs[slot] = node, cost * 8 + depth

    def stage_of_board(self) -> int:
        """How much is left to deal or to play from the stock; with no stock, the cards out."""
        board, referee = self.board, self.referee
        left = 0
        if referee.dealt_count and (board.redeals != UNLIMITED or not referee.has_redeals):
            passes = board.redeals if referee.has_redeals else 0
            left = passes * (DEPTH * 2 // 3) + board.length[referee.stock]
        else:
            counted = (
                referee.to_empty & ~referee.tableau if referee.dealt_count else referee.to_empty
            )
            for pile in range(board.pile_count):
                if counted & board.bit[pile]:
                    left += board.length[pile]
        return min(left, STAGES - 1)

    def likeness(self, cost: int) -> int:
        """A number shared by states with the same cost and the same cards home."""
        board = self.board
        likeness = self.dominance.mix(cost, 0)
        for pile in range(board.pile_count):
            if self.referee.home & board.bit[pile]:
                likeness ^= self.dominance.mix(board.top(pile), PILES)
        return likeness

    def pile_shown(self) -> int:
        """A pile that now shows a card which was unknown, or -1."""
        board = self.board
        for pile in range(board.pile_count if self.has_unknown else 0):
            unknown, length = self.unknown_counts[pile], board.length[pile]
            if length < unknown or (unknown and length == unknown and not board.top(pile) & DOWN):
                return pile
        return -1

    def line_to(self, node: int) -> list[int]:
        """Every move from the start to a node."""
        steps = []
        while node != ROOT:
            steps.append(self.store.move(node))
            node = self.store.parent(node)
        self.store.lay_cards(ROOT, self.board)
        line = []
        for step in reversed(steps):
            for move in [DEAL] * (step // DEALS) + [step % DEALS]:
                self.referee.play(move)
                line.append(move)
            while self.pile_shown() < 0 and (safe := self.dominance.safe_move()) >= 0:
                self.referee.play(safe)
                line.append(safe)
        return line
