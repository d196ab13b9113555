"""The best ways that a search has found to show an unknown card."""

import cython

from sol_tool_solver.kernel.codes import filled

if not cython.compiled:
    from sol_tool_solver.kernel.codes import EXITS, NO_COST


class Exits:
    """The best few exits, which differ in their pile or their cost. An exit is a node."""

    def __init__(self) -> None:
        self.nodes = filled(EXITS)
        self.costs = filled(EXITS)
        self.best = 0
        """The slot of the best."""

    def clear(self) -> None:
        for slot in range(EXITS):
            self.nodes[slot], self.costs[slot] = 0, NO_COST

    def offer(self, node: int, pile: int, cost: int, price: int) -> None:
        """Keep an exit if it is among the best. The price is that of the moves on the way."""
        slot = (pile * 11 + cost) % EXITS
        if cost + price < self.costs[slot]:
            self.nodes[slot], self.costs[slot] = node, cost + price
            if cost + price < self.costs[self.best]:
                self.best = slot

    def best_node(self) -> int:
        """The best exit, or 0."""
        return self.nodes[self.best]
