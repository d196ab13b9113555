"""A player who always takes the step that a learned table likes best."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.evaluators.learned import Learned
from sol_tool_solver.kernel.rules.board import size_of, source_of, target_of
from sol_tool_solver.kernel.searches.transpositions import TranspositionTable
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import DEAL, DEALS, MOVES, NO_COST, NONE


class Greedy:
    """A player who looks one step ahead, and never comes back to a state."""

    def __init__(self, successors: Successors, learned: Learned) -> None:
        self.successors, self.learned, self.board = successors, learned, successors.board
        self.visited = TranspositionTable()
        """The states since the last card was shown."""
        self.choices = filled(MOVES)
        self.choice_count = 0
        self.best_worth = self.record = self.idle = self.patience = 0
        self.is_fresh = self.has_won = False

    def begin(self) -> None:
        """Begin from the board as it is."""
        self.board.forget()
        self.patience = 8 if self.successors.horizon.applies else 20
        self.start_afresh()

    def start_afresh(self) -> None:
        self.successors.begin()
        self.visited.clear()
        self.record, self.idle, self.is_fresh = -NO_COST, 0, True
        self.has_won = self.successors.referee.is_won()

    def choose(self) -> int:
        """The best step, or NONE. The others that were allowed are left in `choices`."""
        successors, learned, best = self.successors, self.learned, NONE
        learned.mark()
        successors.mark()
        self.choice_count, self.best_worth = 0, -NO_COST
        if not self.visited.grow(1, NO_COST):
            return NONE
        self.visited.is_new(successors.marked_key)
        for item in range(successors.list_steps(self.is_fresh)):
            step = successors.steps[item]
            worth = self.worth_of(step)
            if worth > self.best_worth:
                best, self.best_worth = step, worth
                self.hope = worth if worth == NO_COST else learned.worth()
            if worth > -NO_COST and step != DEAL:
                self.choices[self.choice_count] = step
                self.choice_count += 1
        return best

    def worth_of(self, step: int) -> int:
        """The table's sum after a step; or the least there is, for a step that is not allowed."""
        successors, learned, board = self.successors, self.learned, self.board
        is_idling = self.idle >= self.patience and step != DEAL and not self.fills_space(step)
        if successors.is_plain(step, learned.foreseen_piles):
            if is_idling or self.visited.has(successors.key_after_move(step)):
                return -NO_COST
            return -learned.cost_after_move(step)
        successors.advance(step)
        worth, shows = -NO_COST, successors.horizon.pile_shown() != NONE
        if not shows and successors.referee.is_won():
            worth = NO_COST
        elif shows or not self.visited.has(successors.key()):
            worth = -learned.cost()
            if is_idling and not shows and worth <= self.record:
                worth = -NO_COST
        board.go_back()
        return worth

    def fills_space(self, step: int) -> bool:
        """Whether a step may help a deal that waits for the spaces to be filled."""
        board, successors = self.board, self.successors
        is_waiting = successors.dealing_waits and successors.horizon.applies
        is_split = board.length[source_of(step)] > size_of(step % DEALS)
        return is_waiting and is_split and not board.length[target_of(step)]

    def take(self, step: int) -> None:
        """Take a step, and leave any card that it shows unknown until `look`."""
        self.successors.advance(step)
        self.idle, self.is_fresh = (
            0 if step == DEAL or self.best_worth > self.record else self.idle + 1,
            False,
        )
        self.record = max(self.record, self.best_worth)

    def look(self) -> None:
        """See what the last step showed."""
        if self.successors.horizon.pile_shown() == NONE:
            self.has_won = self.successors.referee.is_won()
        else:
            self.successors.horizon.look()
            self.start_afresh()

    def prior(self) -> int:
        """The prior's cost for the board."""
        self.learned.cost()
        return self.learned.prior()
