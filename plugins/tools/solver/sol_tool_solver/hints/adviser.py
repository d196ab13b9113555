"""Hints that never peek, until the player has been shown a win.

A plan is a line of play as far as the next unknown card. The best few are each tried on samples of
how the unknown cards could lie, and the one that does best is remembered and followed.
"""

from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import accumulate, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import Hint, Play, Solution, remember
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.endings import dead_end
from sol_tool_solver.engine import Engine, Exit, Slot
from sol_tool_solver.evaluation.records import strategy_of
from sol_tool_solver.hints.determinization import InformationSet, can_be_followed
from sol_tool_solver.hints.following import resumed_win
from sol_tool_solver.hints.planning import MEMORY, Planner, needs_plans
from sol_tool_solver.hints.reasons import NO_SPECIAL_REASON, Line
from sol_tool_solver.solving import Portfolio

_WITNESSES = _SAMPLES_FOR_NEXT_BEST = 6
OPEN_EFFORT = 5_000_000
"""For solving a game that shows all its cards. It keeps the dearest game's hint within a second."""
ENDING_EFFORT = 2_000_000
"""For solving the end of any other game, and for a second look."""
NOTHING_HELPS = "No move helps from here. Try undo, or n for a new deal."
NOTHING_FOUND = "No useful move was found, but there may be one. solve looks for longer."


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
        self._start, self._strategy = position, strategy_of(self.analysis)
        self.solving_effort = ENDING_EFFORT if needs_plans(game) else OPEN_EFFORT
        self.remembered: dict[Position, tuple[Line, int, _Plan]] = {}

    @cached_property
    def solver(self) -> Portfolio:
        return Portfolio(self.game, self._start, MEMORY, self._strategy)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.game, self._start, self._strategy)

    def hint(self, play: Play) -> Hint:
        if play.proofs.is_shown:
            self._follow_the_win(play)
        if play.position not in self.remembered:
            information = InformationSet(play)
            if reason := dead_end(play, information):
                return Hint(None, reason)
            (sample,) = information.determinizations(1)
            behind = _behind(play, information, sample)
            plan = self._plan(play, sample, information, behind, self.solving_effort)
            is_stopped = plan.is_hopeless or not (plan.moves or information.is_complete)
            if behind and is_stopped and not (plan.wins or plan.reveals):
                # The way on may lie the way it came.
                back = self._plan(play, sample, information, (), ENDING_EFFORT)
                plan = back if back.wins or back.reveals else back._replace(moves=plan.moves)
            if not plan.moves and _deals_afresh(play, information):
                plan = _Plan([DEAL], reveals=True)
            if not plan.moves:
                return Hint(None, NOTHING_HELPS if plan.is_hopeless else NOTHING_FOUND)
            self._remember(play, plan, sample)
        line, place, plan = self.remembered[play.position]
        wins = " This line wins." if plan.wins and place < len(plan.moves) - 1 else ""
        return Hint(plan.moves[place], line.reason(place) + wins, plan.moves[place + 1 :])

    def _remember(self, play: Play, plan: _Plan, sample: Position) -> None:
        line = Line(self.analysis, sample, plan.moves, plan.reveals)
        # Before its last move a plan shows nothing unknown, so these are what the player sees.
        path = accumulate(plan.moves[:-1], self.game.play, initial=play.position)
        self.remembered = {position: (line, place, plan) for place, position in enumerate(path)}

    def _follow_the_win(self, play: Play) -> None:
        """Take up the win that the player was shown, or the nearest to it, if there is one."""
        moves = play.proofs.win_from(play.position) or resumed_win(play)
        if not moves and play.proofs.verdict(play.position) == "unknown":
            plan = self._solve(play.position, [turn.before for turn in play.turns], OPEN_EFFORT)
            moves = plan.moves if plan.wins else ()
        _, place, plan = self.remembered.get(play.position, (None, 0, _Plan(())))
        if moves and moves != plan.moves[place:]:
            remember(play, play.position, Solution("winnable", moves))
            self._remember(play, _Plan(moves, wins=True), play.position)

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
            is_lost = play.proofs.is_shown and play.proofs.verdict(after) == "unwinnable"
            if not (is_lost or play.visited(after) or seen(after) in known):
                known.add(seen(after))
                lines.append(Exit([move]))
        if not lines:
            return Hint(None, "There is no other move to suggest.")
        information = InformationSet(play)
        (sample,) = information.determinizations(1)
        count = 1 if information.is_complete else _SAMPLES_FOR_NEXT_BEST
        best = self._best_of(lines, sample, information, count)
        reason = Line(self.analysis, sample, best, not information.is_complete).reason(0)
        special = reason != NO_SPECIAL_REASON and best != [DEAL]
        return Hint(best[0], "It is the next best." + (f" {reason}" if special else ""))

    def _plan(
        self,
        play: Play,
        sample: Position,
        information: InformationSet,
        avoid: Sequence[Position],
        effort: int,
    ) -> _Plan:
        if information.is_complete:
            return self._solve(sample, avoid, effort)
        planner, planning = self.planner.finder, self.planner.planning
        planner.start(sample, information.unknown, avoid)
        status = planner.plan(planning.size)
        best = planner.best_line()
        exits = [Exit(best)] if status == "won" else planner.exits(planning.plans, planning.margin)
        direct = [self._direct(planner, each.moves, sample, avoid) for each in exits]
        lines = [self._foreseeable(line, information) for line in direct]
        if status == "won" and lines == direct:
            return _Plan(lines[0], wins=True)
        exits = [
            Exit(line, each.excess)
            for line, each in zip(lines, exits, strict=True)
            if not _comes_round(play, line)
        ]
        if exits:
            line = self._best_of(exits, sample, information, planning.samples)
            return _Plan(
                _hastened(self.game, sample, line) if planning.haste else line, reveals=True
            )
        moves = self._foreseeable(self._direct(planner, best, sample, avoid), information)
        moves = self._gainful(planner, moves, sample, information.unknown)
        moves = [] if _comes_round(play, moves) else moves
        # Where unknown cards are dealt afresh, a search of one sample proves nothing of the others.
        return _Plan(moves, is_hopeless=status == "exhausted" and can_be_followed(self.game))

    def _solve(self, position: Position, avoid: Sequence[Position], effort: int) -> _Plan:
        solver = self.solver
        verdict = solver.decide_within(position, effort, avoid)
        moves = self._direct(solver.winner, solver.winner.best_line(), position, avoid)
        if verdict == "winnable":
            return _Plan(moves, wins=True)
        moves = self._gainful(solver.complete, moves, position, None)
        return _Plan(moves, is_hopeless=verdict == "unwinnable")

    def _gainful(
        self, engine: Engine, line: list[Move], start: Position, unknown: Sequence[Slot] | None
    ) -> list[Move]:
        """A line as far as its best position. A search only estimates some, and can be misled."""
        costs = []
        for position in accumulate(line, self.game.play, initial=start):
            engine.start(position, unknown)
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
        self, exits: list[Exit], sample: Position, information: InformationSet, samples: int
    ) -> list[Move]:
        planner, planning = self.planner, self.planner.planning
        lines = [each.moves for each in exits]
        if len(lines) == 1:
            return lines[0]
        trial = planner.trier.trial(
            sample, information.unknown, lines, planning.trial_size, planning.ahead
        )
        prices = [(len(line) - line.count(DEAL), excess) for line, excess in exits]
        return lines[planner.best_of(trial, prices, samples)]


_advisers: WeakKeyDictionary[Play, _Adviser] = WeakKeyDictionary()


def hint(play: Play, declined: Sequence[Move] = ()) -> Hint:
    """The next move of the plan; or if the player has declined that, the next best."""
    adviser = _advisers.get(play)
    if adviser is None or adviser.analysis is not analysis_of(play.game, play.position):
        adviser = _advisers[play] = _Adviser(play.game, play.position)
    return adviser.next_best(play, declined) if declined else adviser.hint(play)


def _hastened(game: Game, start: Position, line: list[Move]) -> list[Move]:
    """A plan that shows its card as soon as it can, where the other moves could still follow."""
    *path, end = accumulate(line, game.play, initial=start)
    for made, position in enumerate(path[:-1] if line[-1] != DEAL else ()):
        for move in (line[-1], *line[made:-1]):
            if game.refusal(position, move):
                break
            position = game.play(position, move)
        else:
            if position == end:
                return [*line[:made], line[-1]]
    return line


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


def _spent(analysis: Analysis, position: Position) -> object:
    """A value that never comes back once it has changed."""
    game, dealing = analysis.game, analysis.facts.dealing
    if not can_be_followed(game) or dealing.irregular:
        return None
    piles = (
        pile for pile in game.piles if pile is not dealing.stock or dealing.redeals is not None
    )
    return sum(not card.face_up for pile in piles for card in position[pile.name])


def _behind(play: Play, information: InformationSet, sample: Position) -> list[Position]:
    """The earlier positions that a plan could come back to, with the sample's unknown cards."""
    game, unknown = play.game, information.unknown
    cards = {(name, place): sample[name][place] for name, place in unknown}
    behind = []
    spent = _spent(analysis := analysis_of(game, sample), sample)
    for turn in reversed(play.turns):
        if (
            _spent(analysis, turn.before) != spent
            or not set(game.unseen(turn.before)).issuperset(unknown)
            or turn.before.redeals != sample.redeals
            or (unknown and turn.move == DEAL and not can_be_followed(game))
        ):
            break
        behind.append(game.rearranged(turn.before, cards))
    return behind
