"""Hints that never peek.

A plan is a line of play as far as the next unknown card. The best few are each tried on samples of
how the unknown cards could lie, and the one that does best is remembered and followed.
"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Hint, Play
from sol_tool_solver.analysis import Analysis, Pruning, analysis_of
from sol_tool_solver.determinization import InformationSet, can_be_followed
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.endings import dead_end
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.heuristic import style_of

_MEMORY = 64 * MEGABYTE
_ROUNDS, _WITNESSES = 3, 6
_STATUS_COSTS = {"won": -100, "exhausted": 100}
_NOTHING_HELPS = "No move helps from here. Try undo, or n for a new deal."


class Budget(NamedTuple):
    """In states and not in seconds, so that a hint is the same on any machine."""

    solving: int
    planning: int
    plans: int
    samples: int
    trying: int


def budget_for(analysis: Analysis, engine: str) -> Budget:
    """Where runs are gathered, a hidden card changes so much that only short trials tell."""
    if engine == "general":
        return Budget(solving=2500, planning=120, plans=3, samples=6, trying=15)
    if analysis.gathers_runs:
        return Budget(solving=200_000, planning=8000, plans=12, samples=36, trying=80)
    return Budget(solving=200_000, planning=1500, plans=6, samples=24, trying=250)


class _Plan(NamedTuple):
    moves: Sequence[Move]
    reason: str


class _Adviser:
    """One play's engines, and the plan that it is following."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.analysis = game, analysis_of(game, position)
        style, engine = style_of(self.analysis), partial(engine_for, game, position, _MEMORY)
        self.trier = engine(weights=style.trying)
        # Turning the stock as part of another move could pass through a position of the play.
        step_by_step = ~Pruning.STOCK_CYCLE
        self.solver = engine(weights=style.solving, prunings=step_by_step)
        # A dead end in the one sample that plans are made on may not be one in the real deal.
        self.planner = engine(weights=style.planning, prunings=step_by_step & ~Pruning.DEAD_ENDS)
        self.budget = budget_for(self.analysis, self.solver.name)
        self.remembered: dict[Position, Hint] = {}

    def hint(self, play: Play) -> Hint:
        if play.position not in self.remembered:
            if reason := dead_end(play):
                return Hint(None, reason)
            if not (plan := self._plan(play, InformationSet(play))):
                return Hint(None, _NOTHING_HELPS)
            # Before its last move a plan shows nothing unknown, so these are what the player sees.
            path = accumulate(plan.moves[:-1], self.game.play, initial=play.position)
            hints = (Hint(move, plan.reason) for move in plan.moves)
            self.remembered = dict(zip(path, hints, strict=True))
        return self.remembered[play.position]

    def next_best(self, play: Play, declined: Sequence[Move]) -> Hint:
        """The best of the other moves that lead somewhere new, each tried as a plan of its own."""
        game = self.game

        def seen(position: Position) -> tuple[object, ...]:
            """The same for positions that differ only in which of two like piles is used."""
            piles = zip(self.analysis.classes, map(repr, position.cards), strict=True)
            return (*sorted(piles), position.redeals)

        known = {seen(play.position), *(seen(game.play(play.position, move)) for move in declined)}
        lines = []
        for move in game.moves(play.position):
            after = game.play(play.position, move)
            if not play.visited(after) and seen(after) not in known:
                known.add(seen(after))
                lines.append([move])
        if not lines:
            return Hint(None, _NOTHING_HELPS)
        information = InformationSet(play)
        samples = information.determinizations(1 if information.is_complete else _ROUNDS * 2)
        return Hint(self._best_of(lines, samples)[0], "It is the next best.")

    def _plan(self, play: Play, information: InformationSet) -> _Plan | None:
        known, budget = information.is_complete, self.budget
        (sample,) = information.determinizations(1)
        engine = self.solver if known else self.planner
        engine.start(
            sample, () if known else information.unknown_counts, _behind(play, information, sample)
        )
        if engine.run(budget.solving if known else budget.planning) == "won":
            lines = [self._foreseeable(win := engine.best_line(), information)]
            if lines == [win]:
                return _Plan(win, "It leads to a win.")
        else:
            lines = [self._foreseeable(line, information) for line in engine.exits(budget.plans)]
        if len(lines) > 1:
            best = self._best_of(lines, information.determinizations(budget.samples))
            return _Plan(best, "It does best over samples of the hidden cards.")
        if lines:
            return _Plan(lines[0], "It is the way to see a new card.")
        moves = self._foreseeable(engine.best_line(), information)
        return _Plan(moves, "It makes progress, though no win is in sight.") if moves else None

    def _foreseeable(self, moves: list[Move], information: InformationSet) -> list[Move]:
        """A search loses track of unknown cards that are dealt afresh, so a line ends there."""
        game = self.game
        if information.is_complete or can_be_followed(game):
            return moves
        samples = information.determinizations(_WITNESSES)
        for made, move in enumerate(moves, 1):
            samples = [game.play(sample, move) for sample in samples]
            if len({_as_seen(game, sample) for sample in samples}) > 1:
                return moves[:made]
        return moves

    def _best_of(self, lines: list[list[Move]], samples: list[Position]) -> list[Move]:
        """Try the lines on a third of the samples at a time, dropping the worse half after each."""
        totals = dict.fromkeys(range(len(lines)), 0)
        for batch in (samples[start::_ROUNDS] for start in range(_ROUNDS)):
            for each in totals:
                totals[each] += sum(self._outcome(sample, lines[each]) for sample in batch)
            ranked = sorted(totals, key=totals.__getitem__)
            totals = {each: totals[each] for each in ranked[: max(2, len(ranked) // 2)]}
        return lines[next(iter(totals))]

    def _outcome(self, sample: Position, moves: Sequence[Move]) -> int:
        for move in moves:
            sample = self.game.play(sample, move)
        self.trier.start(sample)
        status = self.trier.run(self.budget.trying)
        return self.trier.best_cost + _STATUS_COSTS.get(status, 0)


_advisers: WeakKeyDictionary[Play, _Adviser] = WeakKeyDictionary()


def hint(play: Play, declined: Sequence[Move] = ()) -> Hint:
    """The next move of the plan; or if the player has declined that, the next best."""
    adviser = _advisers.get(play)
    if adviser is None or adviser.analysis is not analysis_of(play.game, play.position):
        adviser = _advisers[play] = _Adviser(play.game, play.position)
    return adviser.next_best(play, declined) if declined else adviser.hint(play)


def _as_seen(game: Game, position: Position) -> tuple[str, ...]:
    return tuple(str(card) for pile in game.piles for card in pile.kind.seen(position[pile.name]))


def _behind(play: Play, information: InformationSet, sample: Position) -> list[Position]:
    """The earlier positions that a plan could come back to, with the sample's unknown cards."""
    game, unknown = play.game, information.unknown
    cards = {(name, place): sample[name][place] for name, place in unknown}
    behind = []
    for turn in reversed(play.turns):
        if (
            not set(game.unseen(turn.before)).issuperset(unknown)
            or turn.before.redeals != sample.redeals
        ):
            break
        behind.append(game.rearranged(turn.before, cards))
    return behind
