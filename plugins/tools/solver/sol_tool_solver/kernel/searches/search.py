"""What the searches share: a tree of states, and the expanding of a node."""

import cython

from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel.evaluators.evaluator import Evaluator
from sol_tool_solver.kernel.rules.board import size_of, source_of, target_of
from sol_tool_solver.kernel.searches.exits import Exits
from sol_tool_solver.kernel.searches.store import Store
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        COSTS,
        DEAL,
        DEALS,
        DEPTH,
        FORESEEN,
        FULL,
        NONE,
        ROOT,
        SEARCHING,
        SPARE,
        STAGES,
        WON,
    )


class Search:
    """A search of one game, which can be begun again from any position.

    A subclass says where a new node waits, and which is expanded next. Most nodes never are. So a
    plain move is only foreseen: its key and cost are worked out from the parent's, and it is made
    when its turn comes.
    """

    def __init__(self, successors: Successors, evaluator: Evaluator, memory: int) -> None:
        self.successors, self.evaluator, self.board = successors, evaluator, successors.board
        self.store, self.exits = Store(memory), Exits()
        self.avoided: list[int] = []
        self.at = 0
        """The node whose cards are on the board, if any."""
        self.vacancy = 0
        """What is charged for each space, where a deal waits for spaces to be filled."""

    def weigh(self, weights: Weights) -> None:
        """Take the weights that are the search's own, from the next start on."""
        self.haste, self.deal_haste = weights.haste, weights.deal_haste

    def run(self, states: int) -> int:
        """Go on for about so many more new states, and give the status."""
        raise NotImplementedError

    def plan(self, size: int, effort: int) -> int:
        """Search for the best exit, and give it; or 0. `effort` bounds what `size` does not."""
        raise NotImplementedError

    def enqueue(self, node: int, cost: int, stage: int, card_pair: int) -> None:
        """Have a new node wait for its turn."""
        raise NotImplementedError

    def begin(self) -> None:
        """Begin from the board as it is."""
        self.avoided.clear()
        self.states_before = self.expansions = 0
        self.plant()

    def begin_again(self) -> None:
        """Begin from the same state as last time."""
        self.states_before += self.store.count
        self.go_to(ROOT)
        self.plant()
        for key in self.avoided:
            self.avoid_key(key)

    def plant(self) -> None:
        """Make the board the root of a new tree."""
        self.store.clear()
        self.exits.clear()
        self.board.forget()
        self.successors.begin()
        self.vacancy = self.at = 0
        self.best, self.best_cost = self.store.add(0, DEAL, 0, 0), self.mark()
        self.cost_shift = 2
        """The low bits that the queues drop from a cost, so that they have room for every cost."""
        while self.best_cost >> self.cost_shift > COSTS // 2:
            self.cost_shift += 1
        self.store.keep_cards(ROOT, self.board)
        self.store.seen.is_new(self.successors.marked_key)
        self.status = WON if self.successors.referee.is_won() else SEARCHING
        if self.status == WON:
            self.best_cost = 0

    def avoid(self, position: list[int]) -> None:
        """Keep the search from passing through an encoded position."""
        self.board.load(position)
        self.avoided.append(self.successors.key())
        self.avoid_key(self.successors.key())

    def avoid_key(self, key: int) -> None:
        if self.store.make_room(1):
            self.store.seen.is_new(key)

    def may_need_filling(self) -> bool:
        """Whether a plan could end with a deal that waits for the spaces to be filled."""
        successors = self.successors
        return successors.horizon.applies and successors.dealing_waits and self.evaluator.roomy != 0

    def charge_for_spaces(self) -> None:
        """Get ready to go on from the best state, preferring full piles."""
        self.store.forget()
        for key in self.avoided:
            self.avoid_key(key)
        self.vacancy = (self.best_cost + 64) // 4

    def states(self) -> int:
        """How many states it has met since it was begun."""
        return self.states_before + self.store.count

    def has_room(self, nodes: int) -> bool:
        if self.status == SEARCHING and not self.store.make_room(nodes):
            self.status = FULL
        return self.status == SEARCHING

    def mark(self) -> int:
        cost = self.evaluator.mark()
        self.successors.mark()
        return cost

    def go_to(self, node: int) -> None:
        """Set up a node's cards."""
        start = self.store.parent(node) or node
        if start != self.at:
            self.store.lay_cards(start, self.board)
        self.at, self.successors.referee.effects.shuffled = 0, False
        if node != ROOT:
            self.successors.advance(self.store.move(node))

    def visit(self, node: int) -> None:
        """Make a node's move, and expand it unless that leads to nothing new."""
        store = self.store
        self.expansions += 1
        if not self.has_room(1):
            return
        self.go_to(node)
        if store.move(node) & FORESEEN:
            key = self.successors.key()
            is_new = store.was_added_with(node, key) or store.seen.is_new(key)
            if not is_new or self.ends_line(node):
                store.close(node)
                return
        store.keep_cards(node, self.board)
        if not self.successors.is_lost():
            self.expand(node)

    def expand(self, node: int) -> None:
        """Offer the successors of a node whose cards are on the board."""
        successors, evaluator = self.successors, self.evaluator
        self.mark()
        self.at, self.stage_here = node, evaluator.stage()
        is_forced = node == ROOT and successors.dominance.safe_move() != NONE
        foreseen = 0 if is_forced or self.vacancy else evaluator.foreseen_piles
        count = successors.list_steps(is_forced)
        self.has_room(count)
        for item in range(count):
            step = successors.steps[item]
            if self.status != SEARCHING:
                return
            if successors.places[item] != NONE and evaluator.foresees_turns:
                self.foresee_turn(node, step, successors.places[item])
            elif successors.is_plain(step, foreseen):
                self.foresee_move(node, step)
            else:
                self.try_step(node, step)

    def foresee_move(self, parent: int, move: int) -> None:
        store, key = self.store, self.successors.key_after_move(move)
        if store.seen.is_new(key):
            node = store.add(parent, move + FORESEEN, store.depth(parent) + 8, key)
            cost = self.evaluator.cost_after_move(move)
            self.offer(node, cost, self.stage_after(move), self.card_pair_of(move))

    def foresee_turn(self, parent: int, step: int, place: int) -> None:
        board, store, move = self.board, self.store, step % DEALS
        key = self.successors.key_after_turn(place, target_of(move))
        if store.seen.is_new(key):
            node = store.add(parent, step + FORESEEN, store.depth(parent) + 8 + step // DEALS, key)
            cost = self.evaluator.cost_after_turn(source_of(move), target_of(move))
            card_pair = board.cards[SPARE] * DEPTH + board.top(target_of(move))
            self.offer(node, cost, self.stage_after(move), card_pair)

    def try_step(self, parent: int, step: int) -> None:
        store, card_pair = self.store, self.card_pair_of(step) if step < DEALS else NONE
        self.successors.advance(step)
        if store.seen.is_new(self.successors.key()):
            node = store.add(parent, step, store.depth(parent) + 8 + step // DEALS, 0)
            if not self.ends_line(node):
                self.offer(node, self.evaluator.cost(), self.evaluator.stage(), card_pair)
        self.board.go_back()

    def stage_after(self, move: int) -> int:
        piles, size = self.evaluator.stage_piles, size_of(move)
        stage = self.stage_here + (size if piles & self.board.bit[target_of(move)] else 0)
        return stage - (size if piles & self.board.bit[source_of(move)] else 0)

    def card_pair_of(self, move: int) -> int:
        """A number for the card that a move takes and the card that it goes on."""
        board, source = self.board, source_of(move)
        if move == DEAL:
            return NONE
        card = board.cards[source * DEPTH + board.length[source] - size_of(move)]
        return card * DEPTH + board.top(target_of(move))

    def ends_line(self, node: int) -> bool:
        """Whether the board shows an unknown card or a win. If so, the node is noted."""
        shown = self.successors.horizon.pile_shown()
        if shown != NONE:
            is_deal = self.store.move(node) == DEAL
            price = self.store.depth(node) * (1 + (self.deal_haste if is_deal else self.haste)) >> 3
            self.exits.offer(node, shown, self.evaluator.exit_cost(is_deal), price)
            return True
        if self.successors.referee.is_won():
            self.status, self.best, self.best_cost = WON, node, 0
            return True
        return False

    def offer(self, node: int, cost: int, stage: int, card_pair: int) -> None:
        board = self.board
        if cost < self.best_cost:
            self.best, self.best_cost = node, max(cost, 1)
        for pile in range(board.pile_count if self.vacancy else 0):
            if self.evaluator.roomy & ~board.occupied & board.bit[pile]:
                cost += self.vacancy
        board.effort += 1
        self.enqueue(node, cost, max(0, min(stage, STAGES - 1)), card_pair)

    def line_to(self, node: int) -> list[int]:
        """Every move from the start to a node. The board is left where they lead."""
        steps = []
        while node != ROOT:
            steps.append(self.store.move(node))
            node = self.store.parent(node)
        self.go_to(ROOT)
        line: list[int] = []
        self.successors.line = line
        for step in reversed(steps):
            self.successors.advance(step)
        self.successors.line = None
        return line

    def appraise(self, position: list[int]) -> tuple[int, int, int]:
        """An encoded position's cost, stage and safe move, to compare with the general search's."""
        self.successors.load(position, False)
        self.begin()
        return self.evaluator.cost(), self.evaluator.stage(), self.successors.dominance.safe_move()
