"""The kernel as an `Engine`: positions and moves outside, numbers inside."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sol_solitaire import Move, Position
from sol_tool_solver.analysis import Analysis, Pruning
from sol_tool_solver.engine import MEGABYTE, Status
from sol_tool_solver.heuristic import Weights
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.encoding import Tables, encoded
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.search import Search

_STATUSES: dict[int, Status] = {
    codes.SEARCHING: "searching",
    codes.WON: "won",
    codes.EXHAUSTED: "exhausted",
    codes.FULL: "full",
}


@lru_cache(maxsize=16)
def tables_of(analysis: Analysis) -> Tables:
    """A game's tables, made once."""
    return Tables(analysis)


@lru_cache(maxsize=16)
def _prunings_of(analysis: Analysis, prunings: Pruning, streamlined: bool) -> Prunings:
    return Prunings(tables_of(analysis), prunings, streamlined)


class Kernel:
    """See `Engine`."""

    name = "kernel"

    def __init__(
        self,
        analysis: Analysis,
        prunings: Pruning,
        weights: Weights,
        memory: int,
        streamlined: bool,
    ) -> None:
        self._tables = tables_of(analysis)
        shortcuts = _prunings_of(analysis, prunings, streamlined)
        while True:
            try:
                self._search = Search(self._tables, shortcuts, weights, memory)
                return
            except OSError:  # The system allows less address space than was asked for.
                if (memory := memory // 4) < MEGABYTE:
                    raise

    def start(
        self, position: Position, unknown_counts: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        self._search.start(
            encoded(position), [*unknown_counts, *[0] * (codes.PILES - len(unknown_counts))]
        )
        for other in avoid:
            self._search.avoid(encoded(other))

    def run(self, states: int) -> Status:
        try:
            return _STATUSES[self._search.run(states)]
        except (OSError, MemoryError):
            return "full"

    @property
    def states(self) -> int:
        return self._search.store.count

    @property
    def best_cost(self) -> int:
        return self._search.best_cost

    def best_line(self) -> list[Move]:
        return self._line(self._search.best)

    def exits(self, count: int) -> list[list[Move]]:
        ranked = sorted(zip(self._search.exit_costs, self._search.exits, strict=True))
        return [self._line(node) for _, node in ranked[:count] if node]

    def _line(self, node: int) -> list[Move]:
        return [self._tables.decoded(move) for move in self._search.line_to(node)]
