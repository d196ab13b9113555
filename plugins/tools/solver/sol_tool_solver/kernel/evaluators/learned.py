"""How good a state looks, by a table that was learned. features.py says what it has numbers for."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.evaluator import Evaluator
from sol_tool_solver.kernel.evaluators.tables import FeatureTables, GameTables
from sol_tool_solver.kernel.evaluators.waits import Waits
from sol_tool_solver.kernel.rules.board import mix, size_of, source_of, target_of
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEPTH,
        DOWN,
        FACE,
        NO_CARD,
        NONE,
        PILES,
        UNKNOWN,
        UNLIMITED,
        WORD,
    )
    from sol_tool_solver.kernel.evaluators.features import (
        BASES,
        BIAS,
        COPIES_HOME,
        CYCLE_RANK,
        CYCLE_WAIT,
        DEPTHS,
        EVEN_COST,
        FEATURES,
        FITS,
        HIDDEN_AND_RUNS,
        HIDDEN_CARD,
        IN_RUN,
        LINK_AND_KIN,
        LINK_AND_LEAST_WAIT,
        LINK_AND_WAIT,
        LONGEST,
        LOWER,
        MOST_ACTIVE,
        MOST_COPIES,
        MOST_FREE,
        MOST_HIDDEN,
        MOST_RUNS,
        NOT_LOWER,
        ON_HIDDEN,
        ON_TABLE,
        ONE_LOWER,
        PLACE_AND_TOP,
        PRIOR_BITS,
        PRIOR_FLOOR,
        PROGRESS,
        RANK_ON_BASE,
        RANKS,
        ROOM,
        STOCK_SIZE,
        TOP_AND_HEAD,
        TOPS,
        UNKNOWN_TOP,
        WAITS,
        WEIGHT_BITS,
    )


class Learned(Evaluator):
    """The evaluator that adds up a table's numbers for the features of a position.

    A cost is that sum with the prior's added, which steadies a search. An exit is judged by the
    table alone. A face-down card counts as hidden, even if it is known.
    """

    def __init__(
        self, game_tables: GameTables, feature_tables: FeatureTables, successors: Successors
    ) -> None:
        Evaluator.__init__(self, game_tables, successors)
        self.dominance, self.cycle = self.successors.dominance, self.successors.dominance.cycle
        self.waits = Waits(
            feature_tables.ranks, feature_tables.foundations, self.reader, self.board
        )
        self.ranks = feature_tables.ranks
        self.zones = feature_tables.zones
        self.places = feature_tables.places
        self.suit_mates = feature_tables.suit_mates
        self.colour_mates = feature_tables.colour_mates
        self.lower = feature_tables.lower
        self.parents_in_suit = feature_tables.parents_in_suit
        self.parents = game_tables.parents
        self.relations = game_tables.relations
        self.fits = game_tables.fits
        self.runs = game_tables.runs
        self.stocks, self.cells = feature_tables.stocks, feature_tables.cells
        self.gathers_runs, self.counts_progress = (
            feature_tables.gathers_runs,
            game_tables.follows_progress,
        )
        self.priors = feature_tables.priors
        self.first_weights = feature_tables.first_weights
        self.foreseen_piles = (
            0 if self.counts_progress else WORD & ~self.reader.home_piles & ~self.stocks
        )
        self.marked_piles = filled(PILES)
        self.active = filled(MOST_ACTIVE)
        self.active_count = NONE
        """How many features have been listed in `active`; or NONE, while none is to be."""
        self.is_guided = True
        """Whether the prior's cost is added to the table's."""
        self.deal = 0
        """What an exit is charged for being a deal."""
        self.total = self.marked_total = self.marked_sum = self.marked_homes = 0
        if not cython.compiled:  # C starts these at zero, and is quicker about it.
            # They hold what was marked of the lowest so many cards of each pile.
            self.sums, self.beneath = filled(PILES * DEPTH), filled(PILES * DEPTH)
            self.tops, self.least_waits = filled(PILES * DEPTH), filled(PILES * DEPTH)
            self.heads, self.run_counts = filled(PILES * DEPTH), filled(PILES * DEPTH)
            self.hidden_counts = filled(PILES * DEPTH)
            self.entries = filled(FEATURES)

    def take_table(self, table: list[int]) -> None:
        """Take other numbers. The board must be forgotten after this."""
        for feature in range(FEATURES):
            self.set_weight(feature, table[feature])

    def set_weight(self, feature: int, weight: int) -> None:
        """Set a feature's number, which is added to what the prior would have it be."""
        prior = self.priors[feature] + (PRIOR_FLOOR if feature == BIAS else 0)
        self.entries[feature] = self.first_weights[feature] + weight
        self.entries[feature] *= 1 << WEIGHT_BITS - PRIOR_BITS
        self.entries[feature] = (self.entries[feature] + prior) * (1 << PRIOR_BITS)
        self.entries[feature] += mix(feature, 0) & 2047

    def mark(self) -> int:
        return self.cost_of(self.sum_up(True))

    def cost(self) -> int:
        return self.cost_of(self.sum_up(False))

    def exit_cost(self, is_deal: bool) -> int:
        self.cost()
        return EVEN_COST - self.worth() + (self.deal if is_deal else 0)

    def cost_after_move(self, move: int) -> int:
        board, source, target, size = self.board, source_of(move), target_of(move), size_of(move)
        left, height = board.length[source] - size, board.length[target]
        total = self.marked_total - self.marked_piles[source] - self.marked_piles[target]
        total += self.pile_sum(source, left, 0, left, 0, False)
        total += self.pile_sum(target, height, source * DEPTH + left, height + size, 0, False)
        if not left or not height:
            occupied = board.occupied & ~(0 if left else board.bit[source]) | board.bit[target]
            total += self.room(occupied) - self.room(board.occupied)
        return self.cost_of(total)

    def cost_of(self, total: int) -> int:
        self.total, self.likeness = total, total ^ total >> 32
        return max(1, EVEN_COST - self.worth() + (self.prior() if self.is_guided else 0))

    def worth(self) -> int:
        """What the table's numbers add up to, for the state that was last costed."""
        return self.total >> WEIGHT_BITS

    def prior(self) -> int:
        """The prior's cost for that state."""
        return (self.total >> PRIOR_BITS & 2 * PRIOR_FLOOR - 1) - PRIOR_FLOOR

    def list_features(self) -> int:
        """List the board's features in `active`, and give their number."""
        self.active_count = 0
        self.sum_up(False)
        count, self.active_count = self.active_count, NONE
        return count

    def entry(self, feature: int) -> int:
        if self.active_count != NONE:
            self.active[self.active_count] = feature
            self.active_count += 1
        return self.entries[feature]

    def sum_up(self, keep: bool) -> int:
        """The board's sum. A pile is summed from the lowest card that is not as it was marked."""
        board, is_listing = self.board, self.active_count != NONE
        homes_changed = is_listing or board.changed & self.reader.home_piles != 0
        moved = self.waits.update(keep) if homes_changed and self.waits.foundations else 0
        waits = DOWN if moved else 0
        total = self.marked_sum
        for item in range(board.pile_count if moved or is_listing else board.touched_count):
            pile = item if moved or is_listing else board.touched[item]
            height = board.untouched[pile]
            if is_listing or self.beneath[pile * DEPTH + height] & moved:
                height = 0
            elif not board.changed & board.bit[pile]:
                continue
            own = self.pile_sum(
                pile, height, pile * DEPTH + height, board.length[pile], waits, keep
            )
            total += own - self.marked_piles[pile]
            if keep:
                self.marked_piles[pile] = own
        homes = self.copies_home() if homes_changed else self.marked_homes
        if keep:
            self.marked_sum, self.marked_homes = total, homes
        total += homes + self.entry(BIAS) + self.room(board.occupied) + self.stock(waits)
        if self.counts_progress:
            total += self.entry(PROGRESS + min(self.distance(), LONGEST))
        if keep:
            self.marked_total = total
        board.effort += 6 if homes_changed else 2
        return total

    def pile_sum(
        self, pile: int, height: int, slot: int, length: int, waits: int, keep: bool
    ) -> int:
        """The sum of a pile whose lowest cards are as marked, and the rest from a slot on."""
        board, zone, at = self.board, self.zones[pile], pile * DEPTH + height
        total, beneath = self.sums[at], self.beneath[at]
        head, hidden, runs = self.heads[at], self.hidden_counts[at], self.run_counts[at]
        below = self.tops[at] if height else NO_CARD
        least_wait = self.least_waits[at] if height else WAITS
        if zone == NONE and length:
            below = board.cards[slot + length - height - 1 if length > height else at - 1]
        for place in range(height, length if zone != NONE else 0):
            card = board.cards[slot + place - height]
            if card & (DOWN | UNKNOWN):
                if card & DOWN or place < length - 1:
                    total += self.entry(zone + HIDDEN_CARD + min(place, DEPTHS - 1))
                    hidden += 1
                else:
                    total += self.entry(zone + UNKNOWN_TOP + self.top_of(below))
            else:
                link, wait = self.link(pile, below, card), self.waits.waits[waits + card]
                if link != IN_RUN:
                    head, runs = self.ranks[card], runs + 1
                if link != IN_RUN or not self.gathers_runs:
                    total += self.entry(zone + RANK_ON_BASE + self.rank_on_base(below, card))
                    lower = beneath & self.lower[card]
                    lowers = (lower != 0) + (lower & self.suit_mates[card] != 0)
                    total += self.entry(zone + LINK_AND_WAIT + (link * 3 + lowers) * WAITS + wait)
                    buried = (link * (WAITS + 1) + least_wait) * 2 + (hidden > 0)
                    total += self.entry(zone + LINK_AND_LEAST_WAIT + buried)
                    total += self.entry(zone + LINK_AND_KIN + link * 8 + self.kin(beneath, card))
                beneath, least_wait = beneath | board.bit[card], min(least_wait, wait)
            below = card
            if keep:
                at += 1
                self.sums[at], self.beneath[at], self.least_waits[at] = total, beneath, least_wait
                self.heads[at], self.hidden_counts[at], self.run_counts[at] = head, hidden, runs
                self.tops[at] = card
        top = self.top_of(below)
        if self.places[pile] != NONE:
            total += self.entry(PLACE_AND_TOP + self.places[pile] * TOPS + top)
        if zone == NONE:
            return total
        ends = top * RANKS + head if top < RANKS else RANKS * RANKS + top - RANKS
        total += self.entry(zone + TOP_AND_HEAD + ends)
        shape = min(hidden, MOST_HIDDEN) * (MOST_RUNS + 1) + min(runs, MOST_RUNS)
        return total + self.entry(zone + HIDDEN_AND_RUNS + shape)

    def top_of(self, card: int) -> int:
        """One of the `TOPS`."""
        return RANKS + 1 if card > FACE else RANKS if card == NO_CARD else self.ranks[card]

    def link(self, pile: int, below: int, card: int) -> int:
        if below >= NO_CARD:
            return ON_TABLE if below == NO_CARD else ON_HIDDEN
        if self.relations[self.runs[pile] + below] & self.board.bit[card]:
            return IN_RUN
        if self.relations[self.fits[pile] + below] & self.board.bit[card]:
            return FITS
        drop = self.ranks[below] - self.ranks[card]
        return ONE_LOWER if drop == 1 else LOWER if drop > 0 else NOT_LOWER

    def rank_on_base(self, below: int, card: int) -> int:
        if below >= NO_CARD:
            return self.ranks[card] * BASES + 3 * RANKS + (below != NO_CARD)
        bit = self.board.bit[below]
        nearness = (self.suit_mates[card] & bit != 0) + (self.colour_mates[card] & bit != 0)
        return self.ranks[card] * BASES + 3 * self.ranks[below] + nearness

    def kin(self, beneath: int, card: int) -> int:
        """Three bits, for a card's parent in its suit, any other parent, and its twin."""
        own = self.parents_in_suit[card]
        parents = (beneath & own != 0) + 2 * (beneath & self.parents[card] & ~own != 0)
        return parents + 4 * (beneath & self.board.bit[card] != 0)

    def room(self, occupied: int) -> int:
        free, spaces, cells = self.roomy & ~occupied, 0, 0
        while free:
            cells += free & ~(free - 1) & self.cells != 0
            free, spaces = free & free - 1, spaces + 1
        return self.entry(
            ROOM + min(spaces - cells, MOST_FREE) * (MOST_FREE + 1) + min(cells, MOST_FREE)
        )

    def copies_home(self) -> int:
        board, counts, total = self.board, 0, 0
        for place in range(self.reader.home_count):
            pile = self.reader.homes[place]
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                counts += board.bit[4 * self.ranks[board.cards[slot] & FACE]] * (
                    board.cards[slot] < UNKNOWN
                )
        for rank in range(RANKS):
            copies = counts >> 4 * rank & 15
            copies = min(copies, MOST_COPIES)
            total += self.entry(COPIES_HOME + rank * (MOST_COPIES + 1) + copies)
        return total

    def stock(self, waits: int) -> int:
        """The features of the cards that are still to be dealt."""
        board, size, shown = self.board, 0, 0
        for pile in range(board.pile_count if self.stocks else 0):
            size += board.length[pile] if self.stocks & board.bit[pile] else 0
            shown += board.top(pile) & (DOWN | UNKNOWN) == UNKNOWN
        redeals = 0 if board.redeals == UNLIMITED else min(board.redeals, 2)
        total = self.entry(
            STOCK_SIZE + (redeals * 3 + min(shown, 2)) * (LONGEST + 1) + min(size, LONGEST)
        )
        if not self.dominance.stock_cycle:
            return total
        turned, turn = board.length[self.cycle.waste], self.cycle.turn
        for place in range(size):
            card = self.cycle.card_at(place)
            comes_up_now = place + 1 >= turned and not (place + 1 - turned) % turn
            reach = 0 if comes_up_now or place + 1 == size else 1 if not (place + 1) % turn else 2
            total += self.entry(CYCLE_RANK + reach * RANKS + self.ranks[card])
            total += self.entry(CYCLE_WAIT + reach * WAITS + self.waits.waits[waits + card])
        board.effort += size // 8
        return total
