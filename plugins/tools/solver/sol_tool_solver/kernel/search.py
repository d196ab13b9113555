"""A complete search that takes turns between the best state of all and the best of each stage."""

import cython

from sol_tool_solver.analysis import Analysis
from sol_tool_solver.heuristic import Weights
from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import filled, padded
from sol_tool_solver.kernel.deadends import DeadEnds
from sol_tool_solver.kernel.dominance import Dominance
from sol_tool_solver.kernel.encoding import Encoding
from sol_tool_solver.kernel.heuristic import Heuristic
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.referee import Referee
from sol_tool_solver.kernel.store import Store

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEAL,
        DEALS,
        DOWN,
        EXHAUSTED,
        FULL,
        PILES,
        SEARCHING,
        STAGES,
        WON,
    )


ROOT = 1
NO_COST = 2**30
DEAD_END_PRICE, MOST_CREDIT = 32, 4096


class Search:
    """It can be started again and again."""

    def __init__(
        self,
        analysis: Analysis,
        encoding: Encoding,
        prunings: Prunings,
        weights: Weights,
        memory: int,
    ) -> None:
        self.board = Board(len(encoding.piles), prunings.card_classes)
        self.referee = Referee(encoding, self.board)
        self.dominance = Dominance(prunings, self.referee, self.board)
        self.dead_ends = DeadEnds(prunings, self.referee.reader, self.board)
        self.heuristic = Heuristic(analysis, encoding, weights, self.referee.reader, self.board)
        self.store = Store(memory)
        self.finds_dead_ends, self.stock_cycle = prunings.dead_ends, prunings.stock_cycle
        self.crowding, self.move_cost, self.turns = weights.crowding, weights.moves, weights.turns
        self.deal_cost = weights.deal
        self.exits = filled(PILES)
        """Nodes that show an unknown card."""
        self.exit_costs = filled(PILES)

    def start(self, position: list[int], unknown_counts: list[int], mixed: int) -> None:
        """Begin from an encoded position. Given any `unknown_counts`, stop at each unknown card.

        `mixed` are the piles whose unknown cards are face down, but need not be the lowest.
        """
        self.store.clear()
        self.board.load(position)
        self.unknown_counts = padded(unknown_counts, PILES)
        self.has_unknown, self.mixed = bool(unknown_counts), mixed
        self.dominance.stock_cycle = (
            self.stock_cycle and not self.unknown_counts[self.dominance.stock]
        )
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
            self.store.seen.is_new(self.dominance.key())

    def run(self, states: int) -> int:
        """Go on for about so many more new states, and give the status."""
        store = self.store
        goal = store.count + states
        if self.root_pending and self.status == SEARCHING:
            self.root_pending = False
            store.lay_cards(ROOT, self.board)
            store.seen.is_new(self.dominance.key())
            self.expand(ROOT)
        while self.status == SEARCHING and store.count < goal:
            node = self.next_node()
            if not node:
                self.status = FULL if self.referee.gave_up else EXHAUSTED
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
        made, self.referee.effects.shuffled = 0, False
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
            if referee.legal_deal() and self.has_room(1):
                self.try_move(node, DEAL, 0)
            return
        waste, wanted = self.dominance.waste, referee.reader.wanted_anywhere
        began_at, deals, redeals = board.length[waste], 0, 0
        while redeals < 2 and self.status == SEARCHING:
            deal = referee.legal_deal()
            if not deal:
                break
            redeals += not board.length[self.dominance.stock]
            referee.deal(deal)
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
        if store.seen.is_new(self.dominance.key()):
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
        stage = self.heuristic.stage()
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

    def likeness(self, cost: int) -> int:
        """A number shared by states with the same cost and the same cards home."""
        reader = self.referee.reader
        likeness = self.dominance.mix(cost, 0)
        for place in range(reader.home_count):
            likeness ^= self.dominance.mix(self.board.top(reader.homes[place]), PILES)
        return likeness

    def pile_shown(self) -> int:
        """A pile that now shows a card which was unknown, or -1. A shuffle counts as a pile."""
        board = self.board
        if self.has_unknown and self.referee.effects.shuffled:
            return PILES
        for pile in range(board.pile_count if self.has_unknown else 0):
            unknown, length = self.unknown_counts[pile], board.length[pile]
            if length < unknown or (unknown and length == unknown and not board.top(pile) & DOWN):
                return pile
            if self.mixed & board.bit[pile] and board.face_down_in(pile) < unknown:
                return pile
        return -1

    def appraise(self, position: list[int]) -> tuple[int, int, int]:
        """An encoded position's cost, stage and safe move, to compare with the general search's."""
        self.board.load(position)
        return self.heuristic.cost(), self.heuristic.stage(), self.dominance.safe_move()

    def line_to(self, node: int) -> list[int]:
        """Every move from the start to a node."""
        steps = []
        while node != ROOT:
            steps.append(self.store.move(node))
            node = self.store.parent(node)
        self.store.lay_cards(ROOT, self.board)
        line = []
        for step in reversed(steps):
            self.referee.effects.shuffled = False
            for move in [DEAL] * (step // DEALS) + [step % DEALS]:
                self.referee.play(move)
                line.append(move)
            while self.pile_shown() < 0 and (safe := self.dominance.safe_move()) >= 0:
                self.referee.play(safe)
                line.append(safe)
        return line
