"""Trying a line of play on one way that the unknown cards could lie."""

import cython

from sol_tool_solver.kernel.rules.board import Board
from sol_tool_solver.kernel.searches.search import Search
from sol_tool_solver.kernel.successors.successors import Successors

if not cython.compiled:
    from sol_tool_solver.kernel.codes import MOST_PLAN_EFFORT, NONE, SIDES


class Samples:
    """The ways that the unknown cards of one position could lie."""

    def __init__(self, successors: Successors, position: list[int]) -> None:
        self.successors = successors
        self.start = Board(self.successors.board.pile_count, list(range(SIDES)))
        self.start.load(position)

    def follow(self, number: int, line: list[int], is_fair: bool) -> None:
        """Set up the sample with this number, and make some moves on it."""
        successors = self.successors
        successors.board.copy(self.start)
        successors.horizon.resample(self.start.checksum() + number)
        successors.horizon.set_up(is_fair)
        successors.follow(line)


def play_fairly(search: Search, size: int, plans: int) -> int:
    """Play on as a player could, by the best exit each time. Gives the cost of the last exit.

    If the game ends before so many plans are made, it gives NONE, and the search tells how.
    """
    horizon = search.successors.horizon
    for left in range(plans - 1, -1, -1):
        search.begin()
        node = search.plan(size if horizon.applies else 8 * size, MOST_PLAN_EFFORT // 8)
        search.go_to(node or search.best)
        if not node:
            break
        if not left:
            return search.exits.costs[search.exits.best]
        horizon.look()
    return NONE
