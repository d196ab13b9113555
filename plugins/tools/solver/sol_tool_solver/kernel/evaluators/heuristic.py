"""How far a state looks from a win, by hand-made features, as in the general search."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.evaluator import Evaluator
from sol_tool_solver.kernel.evaluators.runout import RunOut
from sol_tool_solver.kernel.evaluators.series import Series
from sol_tool_solver.kernel.evaluators.tables import GameTables, WeightTables
from sol_tool_solver.kernel.rules.board import size_of, source_of, target_of
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEPTH, DOWN, HIDDEN, PILES, SPARE, WORD


class Heuristic(Evaluator):
    """The evaluator that adds up hand-made features, each times its weight."""

    def __init__(self, game_tables: GameTables, successors: Successors) -> None:
        Evaluator.__init__(self, game_tables, successors)
        self.series, self.has_waste = Series(self.board), game_tables.has_waste
        self.run_out = RunOut(game_tables, self.reader, self.board)
        self.sooner = game_tables.sooner
        self.sooner_in_suit = game_tables.sooner_in_suit
        self.parents = game_tables.parents
        self.urgency = game_tables.urgency
        self.relations = game_tables.relations
        self.fits = game_tables.fits
        self.runs = game_tables.runs
        self.follows_progress, self.foresees_turns = game_tables.follows_progress, True
        self.marked_costs = filled(PILES)
        self.marked_buried = filled(PILES)
        self.marked_wanted = self.marked_sum = 0
        if not cython.compiled:  # C starts these at zero, and is quicker about it.
            self.disorders, self.beneath = filled(PILES * DEPTH), filled(PILES * DEPTH)
            self.urgencies, self.tops = filled(PILES * DEPTH), filled(PILES * DEPTH)

    def weigh(self, weight_tables: WeightTables) -> None:
        """Take other weights. The board must be loaded afresh after this."""
        weights = weight_tables.weights
        self.card = weight_tables.card
        self.filled = weight_tables.filled
        self.tall = weight_tables.tall
        self.level = weight_tables.level
        self.order = weight_tables.order
        self.builds = weight_tables.builds
        self.step, self.cramped, self.unrelated_tops = (
            weights.step,
            weights.cramped,
            weights.unrelated_tops,
        )
        self.face_down, self.deep, self.hiding = weights.face_down, weights.deep, weights.hiding
        self.over_face_down, self.blocks = weights.over_face_down, weights.blocks
        self.blocks_own_suit, self.blocks_unbuilt = weights.blocks_own_suit, weights.blocks_unbuilt
        self.inverted, self.buries_parent = weights.inverted, weights.buries_parent
        self.buries_early, self.buries_next = weights.buries_early, weights.buries_next
        self.unbuilt, self.broken_run = weights.unbuilt, weights.broken_run
        self.low_base, self.stranded = weights.low_base, weights.stranded * self.has_waste
        self.series.weigh(weight_tables)
        self.is_local = not (
            self.follows_progress or self.unrelated_tops or self.stranded or self.series.count
        )
        """Whether the cost is only the sum of the piles' own."""
        self.foreseen_piles = WORD & ~(self.reader.home_piles if self.buries_next else 0)
        self.foreseen_piles *= self.is_local
        self.deal, self.last_pass = weights.deal, weights.last_pass

    def mark(self) -> int:
        self.marked_sum = self.sum_of_costs(True)
        self.marked_cost = self.whole_cost(self.marked_sum)
        return self.marked_cost

    def cost(self) -> int:
        self.likeness = self.whole_cost(self.sum_of_costs(False))
        return self.likeness

    def cost_after_move(self, move: int) -> int:
        board, source, target, size = self.board, source_of(move), target_of(move), size_of(move)
        left = board.length[source] - size
        occupied = board.occupied & ~(0 if left else board.bit[source]) | board.bit[target]
        change = self.lifting(source, size) + self.landing(target, source * DEPTH + left, size)
        change += self.crampedness(occupied) - self.crampedness(board.occupied)
        self.likeness = self.marked_cost + change
        return self.likeness

    def cost_after_turn(self, waste: int, target: int) -> int:
        occupied = self.board.occupied
        change = self.landing(target, SPARE, 1) - self.card[waste]
        change += self.crampedness(occupied | self.board.bit[target]) - self.crampedness(occupied)
        self.likeness = self.marked_cost + change
        return self.likeness

    def exit_cost(self, is_deal: bool) -> int:
        return self.marked_cost + self.deal if is_deal else self.cost()

    def whole_cost(self, sum_of_costs: int) -> int:
        board = self.board
        cost = 1 + sum_of_costs + self.crampedness(board.occupied)
        cost += self.last_pass >> min(board.redeals, 31)
        if self.is_local:
            return cost
        board.effort += 16 if self.stranded or self.series.count else 4
        if self.follows_progress:
            cost += self.step * self.distance()
        if self.stranded:
            cost += self.stranded * self.run_out.stranded()
        if self.unrelated_tops:
            cost += self.unrelated_tops * self.mismatches() // 16
        for pile in range(board.pile_count if self.series.count else 0):
            if self.builds[pile]:
                cost += self.series.cost(pile)
        return cost

    def sum_of_costs(self, keep: bool) -> int:
        board, total = self.board, self.marked_sum
        for item in range(board.touched_count):
            pile = board.touched[item]
            height = board.untouched[pile]
            cost = self.pile_cost(pile, height, pile * DEPTH + height, board.length[pile], keep)
            total += cost - self.marked_costs[pile]
            if keep:
                self.marked_costs[pile] = cost
        wanted = self.reader.wanted_at_home() if self.buries_next else 0
        stale = wanted != self.marked_wanted
        for item in range(board.pile_count if stale else board.touched_count if wanted else 0):
            pile = item if stale else board.touched[item]
            buried = self.buried(pile, wanted, keep)
            total += buried - self.marked_buried[pile]
            if keep:
                self.marked_buried[pile] = buried
        if keep:
            self.marked_wanted = wanted
        return total

    def lifting(self, pile: int, size: int) -> int:
        """What it would add to the marked cost, if a pile's top cards left."""
        left = self.board.length[pile] - size
        freed = min(self.marked_buried[pile], size * self.buries_next * self.order[pile] // 16)
        return self.pile_cost(pile, left, 0, left, False) - self.marked_costs[pile] - freed

    def landing(self, pile: int, slot: int, size: int) -> int:
        """What it would add to the cost, if the cards from a slot on landed on a pile."""
        height = self.board.length[pile]
        cost = self.pile_cost(pile, height, slot, height + size, False) - self.marked_costs[pile]
        if self.order[pile] and self.beneath[pile * DEPTH + height] & self.marked_wanted:
            cost += size * self.buries_next * self.order[pile] // 16
        return cost

    def crampedness(self, occupied: int) -> int:
        free, cost = self.roomy & ~occupied, self.cramped
        while free and cost:
            free, cost = free & free - 1, cost >> 1
        return cost

    def mismatches(self) -> int:
        """How many pairs of top cards could not go one on the other, wherever they lay."""
        board, tops, count = self.board, 0, 0
        board.effort += board.pile_count // 8
        for pile in range(board.pile_count):
            if self.builds[pile] and board.length[pile]:
                others = tops & ~self.relations[self.fits[pile] + board.top(pile)]
                tops |= board.bit[board.top(pile)]
                while others:
                    others, count = others & others - 1, count + 1
        return count

    def pile_cost(self, pile: int, height: int, slot: int, length: int, keep: bool) -> int:
        """The cost of a pile whose lowest cards are as marked, and the rest from a slot on."""
        cost = self.card[pile] * length + (self.filled[pile] if length else 0)
        cost += self.tall[pile] * (length - self.level[pile]) * (length - self.level[pile]) >> 4
        if not self.order[pile] or not length:
            return cost
        return cost + (self.order[pile] * self.disorder(pile, height, slot, length, keep) >> 4)

    def disorder(self, pile: int, height: int, slot: int, length: int, keep: bool) -> int:
        board, at = self.board, pile * DEPTH + height
        cost, beneath = self.disorders[at], self.beneath[at]
        urgency, below = self.urgencies[at], self.tops[at]
        for place in range(height, length):
            lying = board.cards[slot + place - height]
            card, hidden = lying & ~DOWN, beneath & board.bit[HIDDEN] != 0
            blocks = beneath & self.sooner[card] != 0
            cost += self.blocks * blocks + (self.buries_early * urgency >> 6)
            cost += self.blocks_own_suit * (beneath & self.sooner_in_suit[card] != 0)
            cost += self.buries_parent * (beneath & self.parents[card] != 0)
            if lying & DOWN:
                cost += self.face_down + (self.deep * place >> 2) + self.hiding * (not hidden)
                beneath |= board.bit[HIDDEN]
            elif hidden:
                cost += self.over_face_down
            if not place:
                cost += self.low_base * self.urgency[card] >> 4
            else:
                cost += self.inverted * (board.bit[below & ~DOWN] & self.sooner[card] != 0)
            if place and self.builds[pile]:
                if not self.relations[self.fits[pile] + below] & board.bit[card]:
                    cost += self.unbuilt + self.blocks_unbuilt * blocks
                if not self.relations[self.runs[pile] + below] & board.bit[card]:
                    cost += self.broken_run
            beneath, urgency, below = beneath | board.bit[card], urgency + self.urgency[card], lying
            if keep:
                at += 1
                self.disorders[at], self.beneath[at] = cost, beneath
                self.urgencies[at], self.tops[at] = urgency, below
        return cost

    def buried(self, pile: int, wanted: int, is_kept: bool) -> int:
        """The cost of the cards over the lowest one that could go home now."""
        board = self.board
        length = board.length[pile]
        is_kept = is_kept or not board.changed & board.bit[pile]
        if not self.order[pile] or (is_kept and not self.beneath[pile * DEPTH + length] & wanted):
            return 0
        for place in range(length):
            if wanted & board.bit[board.cards[pile * DEPTH + place] & ~DOWN]:
                return (length - 1 - place) * self.buries_next * self.order[pile] // 16
        return 0
