"""Trying a line of play on one way that the unknown cards could lie."""

import cython

from sol_tool_solver.kernel.search import Search

if not cython.compiled:
    from sol_tool_solver.kernel.codes import MOST_PLANS, PILES, SEARCHING, WON


class Trials:
    """The ways to play a sample on. Each gives its states, and leaves its result in the search."""

    def __init__(self, search: Search) -> None:
        self.search = search

    def follow(self, line: list[int]) -> None:
        """Make some moves on the search's board."""
        for move in line:
            self.search.referee.play(move)

    def play_knowing(self, states: int) -> int:
        """Search on with every card known."""
        horizon = self.search.horizon
        horizon.applies = False
        for pile in range(PILES):
            horizon.unknown[pile] = 0
        self.search.begin()
        self.search.run(states)
        return self.search.store.count

    def plan(self, states: int) -> int:
        """Search for the best exit, and give it; or 0."""
        search, horizon = self.search, self.search.horizon
        if search.run(states) == SEARCHING and horizon.applies:
            if search.heuristic.roomy and search.dealing_waits:
                search.fill_spaces()
                search.run(states // 4 + 50)
            if not horizon.exits[horizon.best]:
                search.begin_again()
                search.run(8 * states)
        return 0 if search.status == WON else horizon.exits[horizon.best]

    def play_fairly(self, states: int) -> int:
        """Play to the end as a player could, by the best exit each time."""
        search, spent = self.search, 0
        for _ in range(MOST_PLANS):
            search.horizon.look()
            search.begin()
            node = self.plan(states if search.horizon.applies else 8 * states)
            spent += search.store.count
            if not node:
                break
            search.go_to(node)
        return spent

    def progress(self) -> int:
        """The game's own measure, at the best state of the last search."""
        self.search.go_to(self.search.best)
        return self.search.referee.reader.measure(self.search.progress)
