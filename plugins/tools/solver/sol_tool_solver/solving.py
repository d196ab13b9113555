"""Deciding a position within a time and a memory."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Solution, Verdict
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.dispatch import engine_for, obstacle
from sol_tool_solver.engine import MEGABYTE, Engine, Status, Win
from sol_tool_solver.evaluation.records import strategy_of
from sol_tool_solver.evaluation.strategy import RUNNERS, Planning, Strategy
from sol_tool_solver.evaluation.weights import NO_WEIGHTS, style_of, varied
from sol_tool_solver.limits import memory_limit

_SLICE = {"kernel": 1000, "general": 20}
_HEAD_START = 50_000
"""The effort that the first search has to itself, which is all that most deals need."""
_FIRST_ATTEMPT, _LONGEST_ATTEMPT, _GROWTH = 4000, 400_000, 1.5
_WITHOUT_THE_KERNEL = Strategy({"best first": 1}, Planning())
_WORTH_KEEPING = 200_000
"""An engine that has met more states than this holds too much memory to be left idle."""
_REPLAY_SECONDS = 0.01

_Spells = Iterator[tuple[Engine, Status, int]]
"""After each short spell of work: the engine, how it stands, and the states that it has added."""


class Portfolio:
    """Several searches that take turns at a deal, each with its share of the effort.

    Some deals are hard for one search and easy for the next, and so do not take long.
    """

    def __init__(self, game: Game, position: Position, memory: int, strategy: Strategy) -> None:
        self._game, self._memory, self._analysis = game, memory, analysis_of(game, position)
        self.strategy = _WITHOUT_THE_KERNEL if obstacle(game, position) else strategy
        self._engines: dict[str, Engine] = {}
        self._first = next(iter(self.strategy.shares))
        self.winner = self.complete = self._engine(self._first, position)
        self.states = self.effort = 0
        self._most_states: float = math.inf
        self._sprinter = None
        if (sprint := style_of(self._analysis).sprint) and self.complete.name == "kernel":
            self._sprinter = engine_for(
                game, position, min(memory // 8, MEGABYTE), weights=sprint, streamlined=True
            )

    def search(
        self, position: Position, avoid: Sequence[Position] = (), states: float = math.inf
    ) -> Iterator[Verdict]:
        """Give the verdict so far after each short spell of work, until there is no more to do.

        A spell is cut short where it would go past so many states.
        """
        self.winner, self.states, self.effort, self._most_states = self.complete, 0, 0, states
        if self._sprinter and self._wins_sprint(self._sprinter, position, avoid):
            self.winner = self._sprinter
            yield "winnable"
            return
        shares, name = self.strategy.shares, self._first
        spells = {each: self._spells(each, position, avoid) for each in shares}
        spent = dict.fromkeys(shares, 0)
        while self._first in spent:
            if self.effort >= _HEAD_START:
                name = min(spent, key=lambda each: spent[each] / shares[each])
            began = self._engine(name, position).effort
            engine, status, met = next(spells[name])
            self.states, self.effort = self.states + met, self.effort + engine.effort - began
            spent[name] += engine.effort - began
            if status == "won":
                self.winner = engine
                yield "winnable"
                return
            if status == "exhausted" and not RUNNERS[name].scouts:
                yield "unwinnable"
                return
            if status == "exhausted" or (status == "full" and not RUNNERS[name].scouts):
                del spent[name]
                name = self._first
            yield "unknown"

    def _wins_sprint(self, sprinter: Engine, position: Position, avoid: Sequence[Position]) -> bool:
        began = sprinter.effort
        sprinter.start(position, None, avoid)
        status = sprinter.run(self._allowed(_FIRST_ATTEMPT))
        self.states, self.effort = sprinter.states, sprinter.effort - began
        return status == "won"

    def _allowed(self, states: int) -> int:
        return int(max(1, min(states, self._most_states - self.states)))

    def _engine(self, name: str, position: Position) -> Engine:
        if name not in self._engines:
            method, evaluator, scouts, is_blind = RUNNERS[name]
            others = sum(not RUNNERS[each].scouts for each in self.strategy.shares)
            self._engines[name] = engine_for(
                self._game,
                position,
                self._memory // 8 if scouts else self._memory * 7 // 8 // others,
                weights=NO_WEIGHTS if is_blind else None,
                streamlined=scouts,
                method=method,
                table=self.strategy.table_for(evaluator),
            )
        return self._engines[name]

    def _spells(self, name: str, position: Position, avoid: Sequence[Position]) -> _Spells:
        """A runner's work. Scouts begin again and again, and the others only once."""
        engine, scouts = self._engines[name], RUNNERS[name].scouts
        allowed = _FIRST_ATTEMPT if scouts else math.inf
        for attempt in count():
            if scouts:
                engine.weigh(varied(style_of(self._analysis).solving, attempt))
            engine.start(position, None, avoid)
            status: Status = "searching"
            before = 0
            while status == "searching" and before < allowed:
                status = engine.run(self._allowed(_SLICE[engine.name]))
                yield engine, status, engine.states - before
                before = engine.states
            allowed = min(allowed * _GROWTH, _LONGEST_ATTEMPT)

    def decide(self, position: Position, deadline: float, states: float = math.inf) -> Verdict:
        """Search until there is a verdict, or the time is up, or it has met so many states."""
        for verdict in self.search(position, states=states):
            if verdict != "unknown" or self.states >= states or time.monotonic() >= deadline:
                break
        return verdict

    def decide_within(
        self, position: Position, effort: int, avoid: Sequence[Position] = ()
    ) -> Verdict:
        """Search until there is a verdict, or the effort is spent. No clock comes into it."""
        for verdict in self.search(position, avoid):
            if verdict != "unknown" or self.effort >= effort:
                break
        return verdict

    def short_win(self) -> list[Move]:
        """The win that was found, without its detours."""
        return self.winner.shortened(self.winner.best_line())


class _Use(NamedTuple):
    analysis: Analysis
    memory: int
    obstacle: str | None


_idle: dict[_Use, Portfolio] = {}


@contextmanager
def portfolio_for(game: Game, position: Position, as_shipped: bool = False) -> Iterator[Portfolio]:
    """A portfolio that is kept from deal to deal, since setting one up outlasts most deals."""
    memory = memory_limit.get() * MEGABYTE
    use = _Use(analysis_of(game, position), memory, obstacle(game, position))
    strategy, portfolio = strategy_of(use.analysis, as_shipped=as_shipped), _idle.pop(use, None)
    if not portfolio or portfolio.strategy != strategy:
        for stale in [each for each in list(_idle) if each.analysis.game is not game]:
            _idle.pop(stale, None)
        portfolio = Portfolio(game, position, memory, strategy)
    yield portfolio
    if portfolio.states < _WORTH_KEEPING and not use.obstacle:
        _idle[use] = portfolio


def verdict_of(
    game: Game, position: Position, seconds: float, states: int | None
) -> tuple[Verdict, Win | None]:
    """The verdict, and the size of a win as it was found. It is quicker than `solve`."""
    deadline = time.monotonic() + seconds
    with portfolio_for(game, position) as portfolio:
        verdict = portfolio.decide(position, deadline, states or math.inf)
        return verdict, portfolio.winner.checked_win() if verdict == "winnable" else None


def solve(
    game: Game, position: Position, seconds: float, most_states: int | None = None
) -> Solution:
    """The verdict, with a win that has no plain detours. A limit on states makes it repeatable."""
    # sol replays a win after this returns, and that is within the time too.
    deadline = time.monotonic() + seconds - min(_REPLAY_SECONDS, seconds / 10)
    with portfolio_for(game, position, as_shipped=most_states is not None) as portfolio:
        verdict = portfolio.decide(
            position, deadline, math.inf if most_states is None else most_states
        )
        moves = portfolio.short_win() if verdict == "winnable" else []
        states, engine = portfolio.states, portfolio.complete.name
    cause = obstacle(game, position) if engine == "general" else None
    note = f"The kernel is not used, because of {cause}." if cause else ""
    return Solution(verdict, moves, states, engine, note)
