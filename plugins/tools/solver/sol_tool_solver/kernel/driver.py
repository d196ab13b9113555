"""The kernel as an `Engine`: positions and moves outside, numbers inside."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from sol_solitaire import Move, Position
from sol_tool_solver.analysis import Analysis, Pruning
from sol_tool_solver.engine import MEGABYTE, Status
from sol_tool_solver.heuristic import Weights
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.encoding import Encoding, encoded, piles_mask
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.search import Search

_STATUSES: dict[int, Status] = {
    codes.SEARCHING: "searching",
    codes.WON: "won",
    codes.EXHAUSTED: "exhausted",
    codes.FULL: "full",
}


_prunings_of = lru_cache(maxsize=16)(Prunings)


class Kernel:
    """See `Engine`."""

    name = "kernel"

    def __init__(
        self,
        analysis: Analysis,
        encoding: Encoding,
        prunings: Pruning,
        weights: Weights,
        memory: int,
        streamlined: bool,
    ) -> None:
        self._encoding = encoding
        tables = _prunings_of(analysis, encoding, prunings, streamlined)
        while True:
            try:
                self._search = Search(analysis, encoding, tables, weights, memory)
                return
            except OSError:  # The system allows less address space than was asked for.
                if (memory := memory // 4) < MEGABYTE:
                    raise

    def start(
        self, position: Position, unknown_counts: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        mixed = self._mixed(position, unknown_counts)
        self._search.start(encoded(position), list(unknown_counts), mixed)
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

    def _mixed(self, position: Position, unknown_counts: Sequence[int]) -> int:
        """The piles in which a face-down card that is unknown could lie over a face-up one."""
        return piles_mask(
            pile
            for pile, cards, unknown in zip(
                self._encoding.piles, position.cards, unknown_counts, strict=False
            )
            if 0 < unknown <= sum(not card.face_up for card in cards)
            and (
                self._encoding.mixes_faces or any(a.face_up > b.face_up for a, b in pairwise(cards))
            )
        )

    def _line(self, node: int) -> list[Move]:
        return [self._encoding.decoded(move) for move in self._search.line_to(node)]
