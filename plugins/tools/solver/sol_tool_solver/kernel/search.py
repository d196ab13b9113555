"""A complete search that takes turns between the best state of all and the best of each stage."""

import cython

from sol_tool_solver.kernel.board import Board, mix, packed_move, size_of, source_of, target_of
from sol_tool_solver.kernel.codes import padded
from sol_tool_solver.kernel.deadends import DeadEnds
from sol_tool_solver.kernel.dominance import Dominance
from sol_tool_solver.kernel.encoding import Encoding
from sol_tool_solver.kernel.heuristic import Heuristic
from sol_tool_solver.kernel.horizon import Horizon
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.referee import Referee
from sol_tool_solver.kernel.store import Store
from sol_tool_solver.kernel.tables import GameTables, WeightTables

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        COSTS,
        DEAD_END_PRICE,
        DEAL,
        DEALS,
        DEPTH,
        DOWN,
        EXHAUSTED,
        FORESEEN,
        FULL,
        GOLDEN,
        MOST_CREDIT,
        NONE,
        PILES,
        ROOT,
        SEARCHING,
        SPARE,
        STAGES,
        WON,
        WORD,
    )


class Search:
    """A best-first search of one game, which can be begun again from any position.

    Most nodes are never expanded. So a plain move is only foreseen: its key and cost are worked out
    from the parent's, and it is made when its turn comes.
    """

    def __init__(
        self, encoding: Encoding, prunings: Prunings, game_tables: GameTables, memory: int
    ) -> None:
        self.board = Board(len(encoding.piles), prunings.card_classes)
        self.referee = Referee(encoding, self.board)
        self.dominance = Dominance(prunings, self.referee, self.board)
        self.dead_ends = DeadEnds(prunings, self.referee.reader, self.board)
        self.heuristic = Heuristic(game_tables, encoding.progress, self.referee.reader, self.board)
        self.horizon = Horizon(self.referee.effects, self.board)
        self.store = Store(memory)
        self.finds_dead_ends, self.stock_cycle = prunings.dead_ends, prunings.stock_cycle
        self.trigger_piles, self.run_size = encoding.trigger_piles, encoding.run_size
        self.horizon.shuffles, self.progress = encoding.sorts_cards, encoding.progress
        self.dealing_waits = prunings.dealing_waits
        self.line: list[int] | None = None
        """While there is a list here, each move that is made is added to it."""

    def weigh(self, weight_tables: WeightTables) -> None:
        """Take these weights, from the next start on."""
        weights = weight_tables.weights
        self.heuristic.weigh(weight_tables)
        self.crowding, self.repeats, self.noise = weights.crowding, weights.repeats, weights.noise
        self.move_cost, self.turns, self.deal_cost = weights.moves, weights.turns, weights.deal
        self.haste, self.deal_haste = weights.haste, weights.deal_haste

    def load(self, position: list[int], unknown_counts: list[int], mixed: int) -> None:
        """Set up an encoded position. Given any `unknown_counts`, lines end at an unknown card."""
        self.board.load(position)
        self.horizon.unknown = padded(unknown_counts, PILES)
        self.horizon.applies, self.horizon.mixed = bool(unknown_counts), mixed

    def begin(self) -> None:
        """Begin from the board as it is."""
        board, dominance, horizon = self.board, self.dominance, self.horizon
        self.store.clear()
        horizon.clear()
        board.forget()
        for pile in range(board.pile_count):
            self.heuristic.unknown[pile] = horizon.unknown[pile]
        unseen = self.stock_cycle and horizon.unknown[dominance.cycle.stock] > 0
        dominance.stock_cycle = self.stock_cycle and not unseen
        self.sources = WORD
        if unseen and dominance.cycle.turn > 1:  # Looking through it first costs nothing.
            self.sources = WORD & ~board.bit[dominance.cycle.waste]
        self.stage = self.expansions = self.last_stage = self.vacancy = self.at = 0
        self.mark()
        self.best, self.best_cost = self.store.add(0, DEAL, 0, 0), self.heuristic.cost()
        self.cost_shift = 2
        """The low bits that the queues drop from a cost, so that they have room for every cost."""
        while self.best_cost >> self.cost_shift > COSTS // 2:
            self.cost_shift += 1
        self.store.keep_cards(ROOT, board)
        self.status = WON if self.referee.is_won() else SEARCHING
        self.pending, self.dead_end_credit = ROOT, 4 * DEAD_END_PRICE

    def begin_again(self) -> None:
        """Begin from the same state as last time."""
        self.go_to(ROOT)
        self.begin()

    def avoid(self, position: list[int]) -> None:
        """Keep the search from passing through a position."""
        self.board.load(position)
        if self.store.make_room(1):
            self.store.seen.is_new(self.dominance.key())

    def run(self, states: int) -> int:
        """Go on for about so many more new states, and give the status."""
        store = self.store
        goal = store.count + states
        if self.pending and self.has_room(1):
            node, self.pending = self.pending, 0
            self.go_to(node)
            store.seen.is_new(self.dominance.key())
            if not self.ends_line(node):
                self.expand(node)
        while self.status == SEARCHING and store.count < goal:
            node = self.next_node()
            if not node:
                self.status = FULL if self.referee.gave_up or self.vacancy else EXHAUSTED
            elif self.has_room(1) and self.reach(node):
                self.expand(node)
        return self.status

    def fill_spaces(self) -> None:
        """Go on from the best state, preferring full piles, since some deals wait for them."""
        self.store.forget()
        self.pending, self.vacancy = self.best, 4 * (self.best_cost + 64)

    def next_node(self) -> int:
        self.expansions += 1
        if self.expansions & 7 < self.turns:
            for _ in range(self.last_stage + 1):
                self.stage = self.stage - 1 if self.stage else self.last_stage
                node = self.store.dequeue(self.stage)
                if node:
                    return node
        return self.store.dequeue(STAGES)

    def go_to(self, node: int) -> None:
        """Set up a node's cards."""
        start = self.store.parent(node) or node
        if start != self.at:
            self.store.lay_cards(start, self.board)
        self.at, self.referee.effects.shuffled = 0, False
        if node != ROOT:
            self.advance(self.store.move(node))

    def reach(self, node: int) -> bool:
        """Make a node's move, and say whether there is anything to search from there."""
        store = self.store
        self.go_to(node)
        if not store.move(node) & FORESEEN:
            return True
        key = self.dominance.key()
        if (store.was_added_with(node, key) or store.seen.is_new(key)) and not self.ends_line(node):
            return True
        store.close(node)
        return False

    def advance(self, step: int) -> None:
        """Make a node's deals, its move, and those that must follow."""
        referee, move = self.referee, step % DEALS
        referee.effects.shuffled = False
        for _ in range(step % FORESEEN // DEALS):
            referee.deal(referee.deal_now())
            if self.line is not None:
                self.line.append(DEAL)
        while move != NONE:
            freeing = self.dominance.card_freed(move)
            referee.play(move)
            if self.line is not None:
                self.line.append(move)
            if self.horizon.pile_shown() != NONE:
                return
            move = freeing if freeing != NONE else self.dominance.safe_move()

    def mark(self) -> None:
        self.dominance.mark()
        self.heuristic.mark()
        self.board.mark()

    def expand(self, node: int) -> None:
        """Queue the successors of a node whose cards are on the board."""
        board, referee = self.board, self.referee
        if node != ROOT:
            self.store.keep_cards(node, board)
        # A state that is proved lost has none.
        if self.dead_ends.is_starved() or self.dead_ends.is_scattered():
            return
        if self.finds_dead_ends and self.is_dead():
            return
        self.mark()
        self.at, self.cost_here, self.stage_here = (
            node,
            self.heuristic.cost(),
            self.heuristic.stage(),
        )
        self.key_here, self.homes_here = self.dominance.key(), self.homes()
        # Safe moves follow every move at once, so only the start can have one waiting.
        safe = self.dominance.safe_move() if node == ROOT else NONE
        if safe != NONE:
            self.try_move(node, safe)
            return
        # Then come the moves between piles, and last the stock.
        count = referee.list_moves(self.sources, self.dominance.targets())
        self.has_room(count + 1)
        for place in range(count):
            move = referee.moves[place]
            if self.status != SEARCHING or self.dominance.is_needless(move):
                continue
            if self.is_plain(move):
                self.foresee_move(node, move)
            else:
                self.try_move(node, move)
        if self.status != SEARCHING:
            return
        if self.dominance.stock_cycle:
            self.turn_stock(node)
        elif referee.legal_deal():
            self.try_move(node, DEAL)

    def turn_stock(self, node: int) -> None:
        """Foresee each play of a card that the stock can be turned to."""
        board, referee, cycle = self.board, self.referee, self.dominance.cycle
        reader = referee.reader
        began_at = board.length[cycle.waste]
        turned, deals, redeals = cycle.after_deal(began_at), 1, 0
        while turned != began_at:
            redeals += not turned
            if redeals == 2:
                return
            card = board.bit[cycle.row[turned - 1]] if turned else 0
            if card & reader.wanted_anywhere and self.has_room(reader.taker_count):
                for item in range(reader.taker_count):
                    target = reader.takers[item]
                    if card & reader.wanted[target] and referee.may_land(
                        cycle.waste, target, card, 1
                    ):
                        self.foresee_turn(node, turned - 1, target, deals)
            turned, deals = cycle.after_deal(turned), deals + 1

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

    def is_plain(self, move: int) -> bool:
        """Whether little is likely to follow from a move. A wrong guess only misjudges its cost."""
        board, referee, heuristic = self.board, self.referee, self.heuristic
        source, target, size = source_of(move), target_of(move), size_of(move)
        left = board.length[source] - size
        if not heuristic.foresees or referee.receives[target] or self.vacancy:
            return False
        if heuristic.buries_next and referee.reader.home_piles & board.bit[target]:
            return False
        if self.dominance.stock_cycle and source == self.dominance.cycle.waste:
            return False
        if referee.reader.longest[target] + size >= self.run_size:
            return False
        if not left:
            return not self.trigger_piles & board.bit[source]
        if left <= self.horizon.unknown[source]:
            return False
        under = board.cards[source * DEPTH + left - 1]
        return not under & DOWN and not board.bit[under] & referee.reader.wanted_home

    def foresee_move(self, parent: int, move: int) -> None:
        board, dominance, heuristic = self.board, self.dominance, self.heuristic
        source, target, size = source_of(move), target_of(move), size_of(move)
        left = board.length[source] - size
        slot = source * DEPTH + left
        key = (
            self.key_here + dominance.lifting(source, size) + dominance.landing(target, slot, size)
        )
        if not self.store.seen.is_new(key & WORD):
            return
        occupied = board.occupied & ~(0 if left else board.bit[source]) | board.bit[target]
        cost = heuristic.lifting(source, size) + heuristic.landing(target, slot, size)
        cost += heuristic.crampedness(occupied) - heuristic.crampedness(board.occupied)
        staged = size if heuristic.stage_piles & board.bit[target] else 0
        staged -= size if heuristic.stage_piles & board.bit[source] else 0
        node = self.store.add(parent, move + FORESEEN, self.store.depth(parent) + 8, key & WORD)
        self.enqueue(node, self.cost_here + cost, self.stage_here + staged, self.card_pair_of(move))

    def foresee_turn(self, parent: int, place: int, target: int, deals: int) -> None:
        board, dominance, heuristic = self.board, self.dominance, self.heuristic
        waste = dominance.cycle.waste
        board.cards[SPARE] = dominance.cycle.row[place]
        key = self.key_here + dominance.cycle.key_without(place) - dominance.marked_parts[waste]
        key += dominance.landing(target, SPARE, 1)
        # Where the card does not simply land, this must not pass for the key of a real state.
        key += self.referee.receives[target] * GOLDEN
        if not self.store.seen.is_new(key & WORD):
            return
        cost = heuristic.landing(target, SPARE, 1) - heuristic.card[waste]
        cost += heuristic.crampedness(board.occupied | board.bit[target])
        cost -= heuristic.crampedness(board.occupied)
        staged = heuristic.stage_piles & board.bit[waste] != 0
        step = packed_move(waste, target, 1) + deals * DEALS + FORESEEN
        node = self.store.add(parent, step, self.store.depth(parent) + 8 + deals, key & WORD)
        card_pair = board.cards[SPARE] * DEPTH + board.top(target)
        self.enqueue(node, self.cost_here + cost, self.stage_here - staged, card_pair)

    def try_move(self, parent: int, move: int) -> None:
        store, card_pair = self.store, self.card_pair_of(move)
        self.advance(move)
        if store.seen.is_new(self.dominance.key()):
            node = store.add(parent, move, store.depth(parent) + 8, 0)
            if not self.ends_line(node):
                homes, self.homes_here = self.homes_here, self.homes()
                self.enqueue(node, self.heuristic.cost(), self.heuristic.stage(), card_pair)
                self.homes_here = homes
        self.board.go_back()

    def card_pair_of(self, move: int) -> int:
        """A number for the card that a move takes and the card that it goes on."""
        board, source = self.board, source_of(move)
        if move == DEAL:
            return NONE
        card = board.cards[source * DEPTH + board.length[source] - size_of(move)]
        return card * DEPTH + board.top(target_of(move))

    def ends_line(self, node: int) -> bool:
        """Whether the board shows an unknown card or a win. If so, the node is noted."""
        shown = self.horizon.pile_shown()
        if shown != NONE:
            depth = self.store.depth(node)
            if self.store.move(node) == DEAL:  # What the sample dealt is only noise.
                cost, price = self.cost_here + self.deal_cost, depth * (1 + self.deal_haste) >> 3
            else:
                cost, price = self.heuristic.cost(), depth * (1 + self.haste) >> 3
            self.horizon.enqueue(node, shown, cost, price)
            return True
        if self.referee.is_won():
            self.status, self.best, self.best_cost = WON, node, 0
            return True
        return False

    def enqueue(self, node: int, cost: int, stage: int, card_pair: int) -> None:
        """Put a new node in the queues. One that is like many before it has to wait longer."""
        board, store = self.board, self.store
        if cost < self.best_cost:
            self.best, self.best_cost = node, max(cost, 1)
        stage = max(0, min(stage, STAGES - 1))
        self.last_stage = max(self.last_stage, stage)
        priority = cost + (store.depth(node) * self.move_cost >> 6)
        if self.crowding:
            priority += self.crowding * store.crowding(mix(self.homes_here, cost >> 2))
        if self.repeats and card_pair != NONE:
            priority += self.repeats * store.crowding(
                mix(self.homes_here + card_pair * STAGES, stage)
            )
        if self.noise:
            priority += (mix(node, self.noise) & 255) * self.noise >> 8
        for pile in range(board.pile_count if self.vacancy else 0):
            if self.heuristic.roomy & ~board.occupied & board.bit[pile]:
                priority += self.vacancy >> 4
        if self.turns:
            store.enqueue(stage, node, priority >> self.cost_shift)
        store.enqueue(STAGES, node, priority >> self.cost_shift)

    def homes(self) -> int:
        """A number shared by states with the same cards home."""
        reader, homes = self.referee.reader, 0
        for place in range(reader.home_count if self.crowding or self.repeats else 0):
            homes = (homes + mix(self.board.top(reader.homes[place]), PILES)) & WORD
        return homes

    def appraise(self, position: list[int]) -> tuple[int, int, int]:
        """An encoded position's cost, stage and safe move, to compare with the general search's."""
        self.load(position, [], 0)
        self.begin()
        return self.heuristic.cost(), self.heuristic.stage(), self.dominance.safe_move()

    def line_to(self, node: int) -> list[int]:
        """Every move from the start to a node. The board is left where they lead."""
        steps = []
        while node != ROOT:
            steps.append(self.store.move(node))
            node = self.store.parent(node)
        self.go_to(ROOT)
        line: list[int] = []
        self.line = line
        for step in reversed(steps):
            self.advance(step)
        self.line = None
        return line
