"""The kernel as an `Engine`: positions and moves outside, numbers inside."""

from collections.abc import Callable, Collection, Iterable, Sequence
from decimal import Decimal
from functools import lru_cache, partial

from sol_solitaire import Move, Position, SolError
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.engine import MEGABYTE, Exit, Method, Slot, Status, Trial, Win, cost_of_outcome
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.encoding import Encoding, encoded
from sol_tool_solver.kernel.evaluators import features
from sol_tool_solver.kernel.evaluators.tables import (
    feature_tables_of,
    game_tables_of,
    weight_tables_of,
)
from sol_tool_solver.kernel.joined import (
    Beam,
    BestFirst,
    Heuristic,
    Learned,
    Samples,
    Search,
    Shortener,
    Successors,
    play_fairly,
)
from sol_tool_solver.kernel.successors.prunings import Prunings

_STATUSES: dict[int, Status] = {
    codes.SEARCHING: "searching",
    codes.WON: "won",
    codes.EXHAUSTED: "exhausted",
    codes.FULL: "full",
}
_SEARCHES: dict[Method, Callable[..., Search]] = {
    "best first": BestFirst,
    "beam": Beam,
    "flat beam": partial(Beam, is_staged=False),
}
_WIN = 1000

_prunings_of = lru_cache(maxsize=64)(Prunings)


@lru_cache(maxsize=2**13)
def _reward(worth: int) -> int:
    """The logistic function of a table's sum. Decimal gives the same on every machine."""
    return int(_WIN / (1 + (Decimal(-worth) / features.LOGIT).exp()))


class Kernel:
    """See `Engine`. Given a table, it evaluates by that, and else by hand-made features."""

    name = "kernel"

    def __init__(
        self,
        analysis: Analysis,
        encoding: Encoding,
        prunings: Pruning,
        weights: Weights,
        memory: int,
        streamlined: bool,
        method: Method,
        table: Sequence[int] | None,
    ) -> None:
        self._analysis, self._encoding, self._is_learned = analysis, encoding, bool(table)
        successors = Successors(encoding, _prunings_of(analysis, encoding, prunings, streamlined))
        game_tables = game_tables_of(analysis)
        evaluator: Heuristic | Learned
        if table:
            evaluator = Learned(game_tables, feature_tables_of(analysis), successors)
            evaluator.take_table(list(table))
        else:
            evaluator = Heuristic(game_tables, successors)
        while True:
            try:
                self.search = _SEARCHES[method](successors, evaluator, memory)
                break
            except OSError:  # The system allows less address space than was asked for.
                if (memory := memory // 4) < MEGABYTE:
                    raise
        self.weigh(weights)

    def weigh(self, weights: Weights) -> None:
        self.search.weigh(weights)
        if isinstance(evaluator := self.search.evaluator, Heuristic):
            evaluator.weigh(weight_tables_of(self._analysis, weights))
        elif isinstance(evaluator, Learned):
            evaluator.deal = weights.deal

    def start(
        self,
        position: Position,
        unknown: Collection[Slot] | None = None,
        avoid: Iterable[Position] = (),
    ) -> None:
        self._start = self.encoded(position, unknown), unknown is not None
        self.search.successors.load(*self._start)
        self.search.begin()
        for other in avoid:
            self.search.avoid(self.encoded(other, unknown))

    def run(self, states: int) -> Status:
        try:
            return _STATUSES[self.search.run(states)]
        except (OSError, MemoryError):
            return "full"

    def plan(self, size: int) -> Status:
        self.search.plan(size, codes.MOST_PLAN_EFFORT)
        return _STATUSES[self.search.status]

    def trial(
        self,
        position: Position,
        unknown: Collection[Slot],
        lines: Sequence[Sequence[Move]],
        size: int,
        plans: int,
    ) -> Trial:
        coded = [list(map(self._encoding.code_of_move, line)) for line in lines]
        return self.coded_trial(self.encoded(position, unknown), coded, size, plans)

    def coded_trial(self, start: list[int], lines: list[list[int]], size: int, plans: int) -> Trial:
        """As `trial`, in the kernel's numbers. A table's costs come back as rewards forgone."""
        search, pack_size = self.search, len(self._analysis.game.rules.pack)
        samples = Samples(search.successors, start)

        def outcome(number: int, line: int) -> int:
            samples.follow(number, lines[line], plans > 0)
            if not plans:
                search.begin()
                search.run(size)
            elif (cost := play_fairly(search, size, plans)) != codes.NONE:
                return -_reward(features.EVEN_COST - cost) if self._is_learned else cost
            elif self._is_learned:
                done = pack_size - search.evaluator.distance()
                return -_WIN if search.status == codes.WON else -(_WIN * done // pack_size // 5)
            return cost_of_outcome(_STATUSES[search.status], search.best_cost)

        return outcome

    def checked_win(self) -> Win:
        line = self.search.line_to(self.search.best)
        if not self.search.successors.referee.wins_by(self._start[0], line):
            raise SolError("The solver found a win that does not replay. That is a fault in sol.")
        return Win(len(line), self.search.successors.referee.cards_home())

    @property
    def states(self) -> int:
        return self.search.states()

    @property
    def effort(self) -> int:
        return self.search.successors.board.effort

    @property
    def best_cost(self) -> int:
        return self.search.best_cost

    def best_line(self) -> list[Move]:
        return list(map(self._encoding.decoded, self.search.line_to(self.search.best)))

    def exits(self, count: int, margin: int) -> list[Exit]:
        coded = self.coded_exits(count, margin)
        return [Exit(list(map(self._encoding.decoded, line)), excess) for line, excess in coded]

    def coded_exits(self, count: int, margin: int) -> list[tuple[list[int], int]]:
        """As `exits`, in the kernel's numbers."""
        ranked = sorted(zip(self.search.exits.costs, self.search.exits.nodes, strict=True))[:count]
        near = ((node, cost - ranked[0][0]) for cost, node in ranked if node)
        return [(self.search.line_to(node), excess) for node, excess in near if excess <= margin]

    def shortened(self, line: Sequence[Move]) -> list[Move]:
        self.search.successors.load(*self._start)
        short = Shortener(self.search).shortened(list(map(self._encoding.code_of_move, line)))
        return list(map(self._encoding.decoded, short))

    def encoded(self, position: Position, unknown: Collection[Slot] | None) -> list[int]:
        """A position as numbers, in which some cards are marked as unknown."""
        numbers, bottoms, place = encoded(position), {}, 3
        for pile, cards in zip(self._encoding.piles, position.cards, strict=True):
            bottoms[pile.name], place = place, place + len(cards) + 1
        for name, height in unknown or ():
            numbers[bottoms[name] + height] |= codes.UNKNOWN
        return numbers
