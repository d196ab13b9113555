"""The kernel as an `Engine`: positions and moves outside, numbers inside."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from sol_solitaire import Move, Position, SolError
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.engine import MEGABYTE, Outcome, Status, Trial
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.encoding import Encoding, encoded, piles_mask
from sol_tool_solver.kernel.joined import Search, Shortener, Trials
from sol_tool_solver.kernel.prunings import Prunings
from sol_tool_solver.kernel.tables import game_tables_of, weight_tables_of

_STATUSES: dict[int, Status] = {
    codes.SEARCHING: "searching",
    codes.WON: "won",
    codes.EXHAUSTED: "exhausted",
    codes.FULL: "full",
}


_prunings_of = lru_cache(maxsize=64)(Prunings)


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
        self._analysis, self._encoding = analysis, encoding
        tables = _prunings_of(analysis, encoding, prunings, streamlined)
        while True:
            try:
                self._search = Search(encoding, tables, game_tables_of(analysis), memory)
                break
            except OSError:  # The system allows less address space than was asked for.
                if (memory := memory // 4) < MEGABYTE:
                    raise
        self._trials = Trials(self._search)
        self.weigh(weights)

    def weigh(self, weights: Weights) -> None:
        self._search.weigh(weight_tables_of(self._analysis, weights))

    def start(
        self, position: Position, unknown_counts: Sequence[int] = (), avoid: Iterable[Position] = ()
    ) -> None:
        self._start = encoded(position)
        self._unknown = list(unknown_counts), self._mixed(position, unknown_counts)
        self._search.load(self._start, *self._unknown)
        self._search.begin()
        for other in avoid:
            self._search.avoid(encoded(other))

    def run(self, states: int) -> Status:
        try:
            return _STATUSES[self._search.run(states)]
        except (OSError, MemoryError):
            return "full"

    def plan(self, states: int) -> Status:
        self._trials.plan(states)
        return _STATUSES[self._search.status]

    def trial(self, sample: Position, unknown_counts: Sequence[int], states: int) -> Trial:
        search, trials = self._search, self._trials
        start = encoded(sample), list(unknown_counts), self._mixed(sample, unknown_counts)

        def outcome(line: Sequence[Move]) -> Outcome:
            search.load(*start)
            trials.follow(list(map(self._encoding.code_of_move, line)))
            spent = (trials.play_fairly if unknown_counts else trials.play_knowing)(states)
            return Outcome(_STATUSES[search.status], search.best_cost, spent)

        return outcome

    def checked_win(self) -> int:
        line = self._search.line_to(self._search.best)
        if not self._search.referee.wins_by(self._start, line):
            raise SolError("The solver found a win that does not replay. That is a fault in sol.")
        return len(line)

    @property
    def states(self) -> int:
        return self._search.store.count

    @property
    def best_cost(self) -> int:
        return self._search.best_cost

    @property
    def best_progress(self) -> int:
        """The game's own measure at the best state. Unlike a cost, it compares across weights."""
        return self._trials.progress()

    @property
    def expansions(self) -> int:
        """How many of the states it has gone on from."""
        return self._search.expansions

    def best_line(self) -> list[Move]:
        return self._line(self._search.best)

    def exits(self, count: int) -> list[list[Move]]:
        ranked = sorted(
            zip(self._search.horizon.exit_costs, self._search.horizon.exits, strict=True)
        )
        return [self._line(node) for _, node in ranked[:count] if node]

    def shortened(self, line: Sequence[Move]) -> list[Move]:
        self._search.load(self._start, *self._unknown)
        short = Shortener(self._search).shortened(list(map(self._encoding.code_of_move, line)))
        return list(map(self._encoding.decoded, short))

    def _mixed(self, position: Position, unknown_counts: Sequence[int]) -> int:
        """The piles in which a face-down card that is unknown could lie over a face-up one."""
        if not unknown_counts:
            return 0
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
        return list(map(self._encoding.decoded, self._search.line_to(node)))
