"""Hints that never peek.

A plan is a line of play as far as the next unknown card. The best few are each tried on samples of
how the unknown cards could lie, and the one that does best is remembered and followed.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import Hint, Play
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.endings import dead_end
from sol_tool_solver.engine import MEGABYTE, Engine
from sol_tool_solver.evaluation.weights import shape_of, style_of
from sol_tool_solver.hints.determinization import InformationSet, can_be_followed
from sol_tool_solver.hints.reasons import NO_SPECIAL_REASON, Line
from sol_tool_solver.solving import Portfolio

_MEMORY = 64 * MEGABYTE
_ROUNDS, _WITNESSES = 3, 6
_STATUS_COSTS = {"won": -400, "exhausted": 400}
NOTHING_HELPS = "No move helps from here. Try undo, or n for a new deal."
NOTHING_FOUND = "No useful move was found, but there may be one. solve looks for longer."


class Budget(NamedTuple):
    """A hint's effort, in states and not in seconds, so that it is the same on any machine."""

    solving: int = 200_000
    planning: int = 1500
    plans: int = 6
    samples: int = 24
    trying: int = 250
    """For each search of a trial."""
    all_trials: int = 200_000
    fairly: bool = False
    """Whether a trial plays on as a player could. That is slower, but foresight cannot fool it."""
    haste: int = 0
    """What a trial charges for each move of a plan, other than a deal."""


_BUDGETS = {
    "cycle": Budget(plans=10, samples=48, trying=600, all_trials=400_000, haste=4),
    "discards": Budget(planning=300, plans=8, samples=90, trying=30, fairly=True),
    "fans": Budget(solving=500_000),
    "line": Budget(solving=350_000),
    "open": Budget(solving=500_000),
    "pairs": Budget(planning=300, plans=8, samples=90, trying=30, fairly=True),
    "reserve": Budget(trying=600),
    "runs": Budget(planning=8000, plans=12, samples=36, trying=80),
    "sorting": Budget(planning=100, plans=4, samples=60, trying=30, fairly=True),
    "tangled runs": Budget(planning=8000, plans=12, samples=36, trying=80),
}


def budget_for(analysis: Analysis, engine: str) -> Budget:
    """What a hint may spend, by the shape of the game."""
    if engine == "general":
        return Budget(solving=2500, planning=120, plans=3, samples=6, trying=15)
    return _BUDGETS.get(shape_of(analysis), Budget())


class _Plan(NamedTuple):
    moves: Sequence[Move]
    wins: bool = False
    reveals: bool = False
    is_hopeless: bool = False
    """Whether it is proved that no line wins or shows a new card."""


class _Adviser:
    """One play's engines, and the plan that it is following."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.analysis = game, analysis_of(game, position)
        self.solver, style = Portfolio(game, position, _MEMORY), style_of(self.analysis)
        self.budget = budget_for(self.analysis, self.solver.complete.name)
        # A dead end in the one sample that plans are made on may not be one in the real deal.
        self.planner = engine_for(
            game, position, _MEMORY, weights=style.planning, prunings=~Pruning.DEAD_ENDS
        )
        self.trier = self.planner
        if not self.budget.fairly:
            trying = (
                style.planning if self.analysis.gathers_runs else style.solving._replace(turns=0)
            )
            self.trier = engine_for(game, position, _MEMORY, weights=trying)
        self.remembered: dict[Position, tuple[Line, int, _Plan]] = {}

    def hint(self, play: Play) -> Hint:
        if play.position not in self.remembered:
            if reason := dead_end(play):
                return Hint(None, reason)
            information = InformationSet(play)
            (sample,) = information.determinizations(1)
            behind = _behind(play, information, sample)
            plan = self._plan(play, sample, information, behind)
            is_stopped = plan.is_hopeless or not (plan.moves or information.is_complete)
            if behind and is_stopped and not (plan.wins or plan.reveals):
                # The way on may lie the way it came.
                back = self._plan(play, sample, information, ())
                plan = back if back.wins or back.reveals else back._replace(moves=plan.moves)
            if not plan.moves and _deals_afresh(play, information):
                plan = _Plan([DEAL], reveals=True)
            if not plan.moves:
                return Hint(None, NOTHING_HELPS if plan.is_hopeless else NOTHING_FOUND)
            line = Line(self.analysis, sample, plan.moves, plan.reveals)
            # Before its last move a plan shows nothing unknown, so these are what the player sees.
            path = accumulate(plan.moves[:-1], self.game.play, initial=play.position)
            self.remembered = {position: (line, place, plan) for place, position in enumerate(path)}
        line, place, plan = self.remembered[play.position]
        wins = " This line wins." if plan.wins and place < len(plan.moves) - 1 else ""
        return Hint(plan.moves[place], line.reason(place) + wins)

    def next_best(self, play: Play, declined: Sequence[Move]) -> Hint:
        """The best of the other moves that lead somewhere new, each tried as a plan of its own."""
        game = self.game

        def seen(position: Position) -> tuple[object, ...]:
            """A key that is equal wherever only the choice between two like piles differs."""
            piles = zip(self.analysis.proofs.classes, map(repr, position.cards), strict=True)
            return (*sorted(piles), position.redeals)

        known = {seen(play.position), *(seen(game.play(play.position, move)) for move in declined)}
        lines = []
        for move in game.moves(play.position):
            after = game.play(play.position, move)
            if not play.visited(after) and seen(after) not in known:
                known.add(seen(after))
                lines.append([move])
        if not lines:
            return Hint(None, "There is no other move to suggest.")
        information = InformationSet(play)
        samples = information.determinizations(1 if information.is_complete else _ROUNDS * 2)
        best = self._best_of(lines, samples, information)
        reason = Line(self.analysis, samples[0], best, not information.is_complete).reason(0)
        special = reason != NO_SPECIAL_REASON and best != [DEAL]
        return Hint(best[0], "It is the next best." + (f" {reason}" if special else ""))

    def _plan(
        self, play: Play, sample: Position, information: InformationSet, avoid: Sequence[Position]
    ) -> _Plan:
        if information.is_complete:
            return self._solve(sample, avoid)
        planner, budget = self.planner, self.budget
        planner.start(sample, information.unknown_counts, avoid)
        status = planner.plan(budget.planning)
        found = [planner.best_line()] if status == "won" else planner.exits(budget.plans)
        best = planner.best_line()
        found = [self._direct(planner, line, sample, avoid) for line in found]
        lines = [self._foreseeable(line, information) for line in found]
        if status == "won" and lines == found:
            return _Plan(lines[0], wins=True)
        lines = [line for line in lines if not _comes_round(play, line)]
        if len(lines) > 1:
            samples = information.determinizations(budget.samples)
            return _Plan(self._best_of(lines, samples, information), reveals=True)
        if lines:
            return _Plan(lines[0], reveals=True)
        moves = self._foreseeable(self._direct(planner, best, sample, avoid), information)
        moves = self._gainful(planner, moves, sample, information.unknown_counts)
        moves = [] if _comes_round(play, moves) else moves
        # Where unknown cards are dealt afresh, a search of one sample proves nothing of the others.
        return _Plan(moves, is_hopeless=status == "exhausted" and can_be_followed(self.game))

    def _solve(self, position: Position, avoid: Sequence[Position]) -> _Plan:
        solver = self.solver
        for verdict in solver.search(position, avoid):
            if verdict != "unknown" or solver.states >= self.budget.solving:
                break
        moves = self._direct(solver.winner, solver.winner.best_line(), position, avoid)
        if verdict == "winnable":
            return _Plan(moves, wins=True)
        moves = self._gainful(solver.complete, moves, position, ())
        return _Plan(moves, is_hopeless=verdict == "unwinnable")

    def _gainful(
        self, engine: Engine, line: list[Move], start: Position, unknown_counts: Sequence[int]
    ) -> list[Move]:
        """A line as far as its best position. A search only estimates some, and can be misled."""
        costs = []
        for position in accumulate(line, self.game.play, initial=start):
            engine.start(position, unknown_counts)
            costs.append(engine.best_cost)
        return line[: costs.index(min(costs))]

    def _direct(
        self, engine: Engine, line: list[Move], start: Position, avoid: Sequence[Position]
    ) -> list[Move]:
        """A line without its detours, unless they are there to keep off a position to avoid."""
        short = engine.shortened(line)
        path = accumulate(short, self.game.play, initial=start)
        return line if avoid and not set(avoid).isdisjoint(islice(path, 1, None)) else short

    def _foreseeable(self, moves: list[Move], information: InformationSet) -> list[Move]:
        """A search loses track of unknown cards that are dealt afresh, so a line ends there."""
        game = self.game
        if information.is_complete or can_be_followed(game):
            return moves
        samples = information.determinizations(_WITNESSES)
        samples.append(information.unlike(samples[0]))
        for made, move in enumerate(moves, 1):
            samples = [game.play(sample, move) for sample in samples]
            if len({_as_seen(game, sample) for sample in samples}) > 1:
                return moves[:made]
        return moves

    def _best_of(
        self, lines: list[list[Move]], samples: list[Position], information: InformationSet
    ) -> list[Move]:
        """Try the lines on a third of the samples at a time, dropping the worse half after each."""
        budget, totals, spent = self.budget, dict.fromkeys(range(len(lines)), 0), 0
        unknown = information.unknown_counts if budget.fairly and information.unknown else ()
        delays = [budget.haste * sum(move != DEAL for move in line) for line in lines]
        for done in range(_ROUNDS):
            for sample in samples[done::_ROUNDS]:
                if spent * _ROUNDS > budget.all_trials * (done + 1):
                    break
                trial = self.trier.trial(sample, unknown, budget.trying)
                for each in totals:
                    outcome = trial(lines[each])
                    totals[each] += (
                        outcome.cost + delays[each] + _STATUS_COSTS.get(outcome.status, 0)
                    )
                    spent += outcome.states
            ranked = sorted(totals, key=totals.__getitem__)
            totals = {each: totals[each] for each in ranked[: max(2, len(ranked) // 2)]}
        return lines[next(iter(totals))]


_advisers: WeakKeyDictionary[Play, _Adviser] = WeakKeyDictionary()


def hint(play: Play, declined: Sequence[Move] = ()) -> Hint:
    """The next move of the plan; or if the player has declined that, the next best."""
    adviser = _advisers.get(play)
    if adviser is None or adviser.analysis is not analysis_of(play.game, play.position):
        adviser = _advisers[play] = _Adviser(play.game, play.position)
    return adviser.next_best(play, declined) if declined else adviser.hint(play)


def _deals_afresh(play: Play, information: InformationSet) -> bool:
    """Whether a deal would show cards that no search can foresee."""
    game, position = play.game, play.position
    if information.is_complete or can_be_followed(game) or game.refusal(position, DEAL):
        return False
    return not _comes_round(play, [DEAL])


def _comes_round(play: Play, line: Sequence[Move]) -> bool:
    """Whether a line that seems to show new cards only leads to where the play has been.

    That follows from the moves that were made, so it tells nothing of an unknown card.
    """
    game = play.game
    return not can_be_followed(game) and play.visited(reduce(game.play, line, play.position))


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
            or (unknown and turn.move == DEAL and not can_be_followed(game))
        ):
            break
        behind.append(game.rearranged(turn.before, cards))
    return behind
