"""The general search. It uses only `Game`, so it plays anything."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cache, reduce
from heapq import heappop, heappush
from typing import NamedTuple

from sol_solitaire import DEAL, Action, Move, Position
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.autoplay import safe_move
from sol_tool_solver.engine import Exit, Slot, Status, Trial, Win, cost_of_outcome
from sol_tool_solver.evaluation.heuristic import Heuristic
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.hints.determinization import counts_by_pile, determinization, pile_shown
from sol_tool_solver.shorten import shortened

_BYTES_A_STATE = 1000
_BYTES_A_PILE = 20
_EFFORT_A_STATE, _EFFORT_A_PILE = 1000, 30
"""For each new state; and for each pile of the game, whenever a move is tried."""


class _Node(NamedTuple):
    position: Position
    parent: "_Node | None" = None
    moves: Sequence[Move] = ()
    depth: int = 0
    shuffled: bool = False

    def line(self) -> list[Move]:
        """Every move from the start."""
        node, line = self, list[Move]()
        while node.parent:
            line[:0] = node.moves
            node = node.parent
        return line


_Queue = list[tuple[int, int, _Node]]


class General:
    """See `Engine`. It takes turns between the best state of all and the best of each stage."""

    name, effort = "general", 0

    def __init__(
        self, analysis: Analysis, prunings: Pruning, weights: Weights, memory: int
    ) -> None:
        self._game, self._analysis = analysis.game, analysis
        self.weigh(weights)
        self._home_rule = analysis.proofs.home_rule if Pruning.SAFE_HOME in prunings else None
        classes = (
            analysis.proofs.classes if Pruning.SYMMETRY in prunings else range(len(analysis.piles))
        )
        self._alike = [[n for n, its in enumerate(classes) if its == one] for one in set(classes)]
        self._most_states = memory // (_BYTES_A_STATE + _BYTES_A_PILE * len(analysis.piles))

    def weigh(self, weights: Weights) -> None:
        self._weights, self._heuristic = weights, Heuristic(self._analysis, weights)

    def start(
        self,
        position: Position,
        unknown: Collection[Slot] | None = None,
        avoid: Iterable[Position] = (),
    ) -> None:
        self._best, self.best_cost = _Node(position), self._heuristic.cost(position)
        self._start = position
        self._unknown_counts = [] if unknown is None else counts_by_pile(self._game, unknown)
        self._seen = {self._key(each) for each in (position, *avoid)}
        self._overall: _Queue = [(0, 0, self._best)]
        self._stages: dict[int, _Queue] = {}
        self._round: list[int] = []
        self._expanded: set[int] = set()
        self._crowds: Counter[Hashable] = Counter()
        self._exits: dict[tuple[int, int], tuple[int, _Node]] = {}
        self._status: Status = "won" if self._game.is_won(position) else "searching"
        self.states = 1

    def run(self, states: int) -> Status:
        goal = self.states + states
        while self._status == "searching" and self.states < goal:
            if self.states > self._most_states:
                self._status = "full"
            elif node := self._next():
                self._expand(node)
            else:
                self._status = "exhausted"
        return self._status

    def plan(self, size: int) -> Status:
        status = self.run(size)
        return status if self._exits or not self._unknown_counts else self.run(4 * size)

    def shortened(self, line: Sequence[Move]) -> list[Move]:
        if self._unknown_counts:
            return list(line)
        return shortened(self._game, self._start, line)

    def trial(
        self,
        position: Position,
        unknown: Collection[Slot],
        lines: Sequence[Sequence[Move]],
        size: int,
        plans: int,
    ) -> Trial:
        """It always knows the cards, since following plans would be too slow."""

        @cache
        def sample(number: int) -> Position:
            return determinization(self._game, position, list(unknown), number)

        def outcome(number: int, line: int) -> int:
            self.start(reduce(self._game.play, lines[line], sample(number)))
            return cost_of_outcome(self.run(size), self.best_cost)

        return outcome

    def best_line(self) -> list[Move]:
        return self._best.line()

    def checked_win(self) -> Win:
        home = self._best.position.cards_in(self._game.piles.home)
        return Win(len(self.best_line()), len(home))  # `Game` itself made every move.

    def exits(self, count: int, margin: int) -> list[Exit]:
        ranked = sorted(self._exits.values(), key=lambda each: each[0])[:count]
        exits = (Exit(node.line(), cost - ranked[0][0]) for cost, node in ranked)
        return [each for each in exits if each.excess <= margin]

    def _next(self) -> _Node | None:
        if len(self._expanded) % 8 < self._weights.turns:
            self._round = self._round or sorted(
                stage for stage, queue in self._stages.items() if queue
            )
            while self._round:
                if node := self._pop(self._stages[self._round.pop()]):
                    return node
        return self._pop(self._overall)

    def _pop(self, queue: _Queue) -> _Node | None:
        while queue:
            _, number, node = heappop(queue)
            if number not in self._expanded:
                self._expanded.add(number)
                return node
        return None

    def _expand(self, parent: _Node) -> None:
        game, rule = self._game, self._home_rule
        for move in game.moves(parent.position):
            self.effort += _EFFORT_A_PILE * len(game.piles)
            turn = game.turn(parent.position, move)
            moves, position = [move], turn.after
            shuffled = any(step.action is Action.SHUFFLE for step in turn.steps)
            while (
                rule
                and self._shown(position, shuffled) is None
                and (safe := safe_move(game, rule, position))
            ):
                moves.append(safe)
                position = game.play(position, safe)
            if (key := self._key(position)) not in self._seen and self._status == "searching":
                self._seen.add(key)
                self.states += 1
                self.effort += _EFFORT_A_STATE
                self._file(_Node(position, parent, moves, parent.depth + len(moves), shuffled))

    def _file(self, node: _Node) -> None:
        position, weights = node.position, self._weights
        cost = self._heuristic.cost(position)
        if (shown := self._shown(position, node.shuffled)) is not None:
            haste = weights.haste
            if node.parent and node.moves[0] == DEAL:
                cost = self._heuristic.cost(node.parent.position) + weights.deal
                haste = weights.deal_haste
            self._exits.setdefault((shown, cost), (cost + node.depth * (1 + haste), node))
        elif self._game.is_won(position):
            self._status, self._best, self.best_cost = "won", node, 0
        else:
            if cost < self.best_cost:
                self._best, self.best_cost = node, cost
            likeness = cost, *(position.cards[pile.index][-1:] for pile in self._game.piles.home)
            self._crowds[likeness] += 1
            cost += node.depth * weights.moves // 8
            entry = (
                (cost + weights.crowding * self._crowds[likeness].bit_length()) // 4,
                -self.states,
                node,
            )
            heappush(self._overall, entry)
            heappush(self._stages.setdefault(self._heuristic.stage(position), []), entry)

    def _shown(self, position: Position, shuffled: bool) -> int | None:
        """A pile that now shows a card which was unknown; or -1 for a shuffle."""
        if shuffled and self._unknown_counts:
            return -1
        return pile_shown(self._game, position, self._unknown_counts)

    def _key(self, position: Position) -> Hashable:
        piles = position.cards
        if len(self._alike) == len(piles):
            return position
        return position.redeals, *(
            cards for alike in self._alike for cards in sorted((piles[n] for n in alike), key=hash)
        )
