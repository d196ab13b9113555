"""A complete search that takes turns between the best state of all and the best of each stage."""

import cython

from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel.rules.board import mix
from sol_tool_solver.kernel.searches.search import Search

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        EXHAUSTED,
        FULL,
        NONE,
        PILES,
        ROOT,
        SEARCHING,
        STAGES,
        WON,
        WORD,
    )


class BestFirst(Search):
    """A best-first search, in which a state that is like many before it has to wait longer."""

    def weigh(self, weights: Weights) -> None:
        Search.weigh(self, weights)
        self.crowding, self.repeats, self.noise = weights.crowding, weights.repeats, weights.noise
        self.move_cost, self.turns = weights.moves, weights.turns

    def plant(self) -> None:
        Search.plant(self)
        self.stage = self.last_stage = self.turn = self.homes_node = self.marked_homes = 0
        self.pending = ROOT
        """A node to expand before any in the queues."""

    def run(self, states: int) -> int:
        goal = self.store.count + states
        while self.status == SEARCHING and (self.pending or self.store.count < goal):
            node, self.pending = self.pending or self.next_node(), 0
            if node:
                self.visit(node)
            else:
                is_proof = self.successors.are_complete() and not self.vacancy
                self.status = EXHAUSTED if is_proof else FULL
        return self.status

    def plan(self, size: int, effort: int) -> int:
        """Search so many states for the best exit, and more if there is none yet."""
        if self.run(size) == SEARCHING and self.successors.horizon.applies:
            if self.may_need_filling():
                self.charge_for_spaces()
                self.pending = self.best
                self.run(size // 4 + 50)
            if not self.exits.best_node():
                self.begin_again()
                self.run(8 * size)
        return 0 if self.status == WON else self.exits.best_node()

    def next_node(self) -> int:
        self.turn += 1
        if self.turn & 7 < self.turns:
            for _ in range(self.last_stage + 1):
                self.stage = self.stage - 1 if self.stage else self.last_stage
                node = self.store.dequeue(self.stage)
                if node:
                    return node
        return self.store.dequeue(STAGES)

    def enqueue(self, node: int, cost: int, stage: int, card_pair: int) -> None:
        store = self.store
        self.last_stage = max(self.last_stage, stage)
        priority = cost + (store.depth(node) * self.move_cost >> 6)
        homes = self.homes() if self.crowding or self.repeats else 0
        if self.crowding:
            priority += self.crowding * store.crowding(mix(homes, cost >> 2))
        if self.repeats and card_pair != NONE:
            priority += self.repeats * store.crowding(mix(homes + card_pair * STAGES, stage))
        if self.noise:
            priority += (mix(node, self.noise) & 255) * self.noise >> 8
        if self.turns:
            store.enqueue(stage, node, priority >> self.cost_shift)
        store.enqueue(STAGES, node, priority >> self.cost_shift)

    def homes(self) -> int:
        """A number shared by states with the same cards home."""
        reader, homes = self.successors.referee.reader, 0
        is_as_marked = not self.board.changed & reader.home_piles
        if is_as_marked and self.homes_node == self.at:
            return self.marked_homes
        for place in range(reader.home_count):
            homes = (homes + mix(self.board.top(reader.homes[place]), PILES)) & WORD
        if is_as_marked:
            self.homes_node, self.marked_homes = self.at, homes
        return homes
