"""A search that goes forward a move at a time, and keeps only the best states at each."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.evaluator import Evaluator
from sol_tool_solver.kernel.rules.board import mix
from sol_tool_solver.kernel.searches.search import Search
from sol_tool_solver.kernel.searches.transpositions import zeroed
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        EXHAUSTED,
        FIRST_WIDTH,
        FULL,
        NO_COST,
        PATIENCE,
        PLANNING_PATIENCE,
        ROOT,
        SEARCHING,
        STAGES,
        TIES,
        WIDEST,
        WIDEST_PLAN,
        WON,
    )


class Beam(Search):
    """A beam search, which is begun again twice as wide whenever it comes to an end.

    It works through one stage of the game at a time, while children of later stages wait. A pass
    that never had to drop a state has seen them all, and so proves a loss.
    """

    def __init__(
        self, successors: Successors, evaluator: Evaluator, memory: int, is_staged: bool = True
    ) -> None:
        Search.__init__(self, successors, evaluator, memory)
        self.layer = zeroed(4 * WIDEST).cast("i")
        self.ties = zeroed(8 * TIES).cast("q")
        """For each likeness, `stamp` plus how many such states the layer has."""
        self.stamp = 0
        self.waiting = filled(STAGES + 1)
        """How many nodes each queue has. The next layer is taken from the last."""
        self.is_staged = is_staged
        self.idle = self.exit_count = self.lowest_cost = self.lowest_exit = 0

    def begin(self) -> None:
        self.width, self.most_alike, self.patience = FIRST_WIDTH, 1, PATIENCE
        self.is_planning = False
        Search.begin(self)

    def plant(self) -> None:
        Search.plant(self)
        for queue in range(STAGES + 1):
            self.waiting[queue] = 0
        self.layer[0], self.size, self.place, self.has_dropped = ROOT, 1, 0, False
        self.enter_stage(self.evaluator.stage() if self.is_staged and not self.is_planning else 0)

    def run(self, states: int) -> int:
        goal = self.states() + states
        while self.status == SEARCHING and self.states_before + self.store.count < goal:
            if not self.advance() and self.status == SEARCHING:
                self.widen()
        return self.status

    def plan(self, size: int, effort: int) -> int:
        """Make one pass of this width, and up to two wider ones if that finds no exit."""
        self.width, self.is_planning, self.stage = size, True, 0
        self.patience = min(3 + size // 2, PLANNING_PATIENCE)
        most_effort = self.board.effort + effort
        while True:
            self.finish_pass(most_effort)
            if self.status == SEARCHING and self.may_need_filling():
                self.fill_spaces()
                self.finish_pass(most_effort + effort // 8)
            is_spent = self.board.effort >= most_effort or 4 * self.width > min(
                16 * size, WIDEST_PLAN
            )
            if self.status != SEARCHING or self.exits.best_node() or is_spent:
                return 0 if self.status == WON else self.exits.best_node()
            self.width *= 4
            self.begin_again()

    def finish_pass(self, most_effort: int) -> None:
        while self.status == SEARCHING and self.board.effort < most_effort and self.advance():
            pass

    def fill_spaces(self) -> None:
        self.charge_for_spaces()
        self.waiting[STAGES] = 0
        self.layer[0], self.size, self.place, self.has_dropped = self.best, 1, 0, True
        self.enter_stage(0)

    def widen(self) -> None:
        if self.width == WIDEST:
            self.status = FULL
            return
        # Ties are mostly shuffles of one position, which would otherwise fill the beam.
        self.width, self.most_alike = 2 * self.width, 4 if self.most_alike == 1 else 1
        self.begin_again()

    def advance(self) -> bool:
        """Expand one more node, or say that the pass is over."""
        if self.place == self.size:
            self.next_layer()
        if not self.size:
            if self.successors.are_complete() and not self.has_dropped:
                self.status = EXHAUSTED
            return False
        self.place += 1
        self.visit(self.layer[self.place - 1])
        return True

    def next_layer(self) -> None:
        """Go on in this stage for as long as that gains, and then start the next one."""
        exit_cost = self.exits.costs[self.exits.best]
        if exit_cost < self.lowest_exit:
            self.lowest_exit, self.idle = exit_cost, 0
        self.idle += 1
        self.fill_layer(STAGES)
        if self.is_planning and self.vacancy:
            is_over = self.idle > 2
        elif self.is_planning:
            is_over = self.idle > self.patience * (1 if exit_cost < NO_COST else 3)
        elif self.stage:
            more = PATIENCE if self.exit_count < self.width else 0
            is_over = self.idle > self.patience + more
        else:
            is_over = self.idle > 3 * self.patience
        if is_over and self.has_dropped:
            self.size = 0
        while not self.size and self.stage:
            self.enter_stage(self.stage - 1)
            self.fill_layer(self.stage)
        if not self.is_planning:
            is_late = self.successors.dealing_waits and self.stage and self.idle >= PATIENCE - 2
            self.vacancy = (self.best_cost + 64) // 4 if is_late else 0

    def enter_stage(self, stage: int) -> None:
        self.stage, self.idle, self.exit_count = stage, 0, 0
        self.lowest_cost = self.lowest_exit = NO_COST

    def fill_layer(self, queue: int) -> None:
        """Empty a queue into the layer. If there are too many, take the cheapest unlike ones."""
        store, overflows = self.store, self.waiting[queue] > self.width
        self.size = self.place = self.waiting[queue] = 0
        self.stamp += 256
        self.has_dropped |= overflows
        while self.size < self.width and (node := store.dequeue(queue)):
            tie = mix(store.likeness(node), 0) % TIES
            self.ties[tie] = max(self.ties[tie], self.stamp)
            if not overflows or self.ties[tie] < self.stamp + self.most_alike:
                self.ties[tie] += overflows
                self.layer[self.size] = node
                self.size += 1
        store.empty(queue)

    def enqueue(self, node: int, cost: int, stage: int, card_pair: int) -> None:
        if stage < self.stage:
            self.exit_count += 1
            if cost < self.lowest_exit:
                self.lowest_exit, self.idle = cost, 0
        else:
            stage = STAGES
            if cost < self.lowest_cost:
                self.lowest_cost, self.idle = cost, 0
        self.waiting[stage] += 1
        self.store.set_likeness(node, self.evaluator.likeness)
        self.store.enqueue(stage, node, cost >> self.cost_shift)
