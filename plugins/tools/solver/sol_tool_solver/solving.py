"""Deciding a position within a time and a memory."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Solution, Verdict
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.dispatch import engine_for, obstacle
from sol_tool_solver.engine import MEGABYTE, Engine, Status
from sol_tool_solver.evaluation.weights import style_of, varied
from sol_tool_solver.limits import memory_limit

_SLICE = {"kernel": 2000, "general": 20}
_FIRST_ATTEMPT, _LONGEST_ATTEMPT = 4000, 400_000
_GROWTH = 1.5
_EQUAL_SHARES, _LATER_SHARE = 60_000, 4
"""Scouts win early or seldom. After so many states they get one for each four of the search's."""
_WORTH_KEEPING = 200_000
"""An engine that has met more states than this holds too much memory to be left idle."""
_REPLAY_SECONDS = 0.01


class Portfolio:
    """A complete search, and beside it one short attempt after another, each with other weights.

    Some deals are hard for one ordering and easy for the next, and so do not take long.
    """

    def __init__(self, game: Game, position: Position, memory: int) -> None:
        self._game, self._memory = game, memory
        self._analysis = analysis_of(game, position)
        self.complete = engine_for(game, position, memory * 7 // 8)
        self._scout: Engine | None = None
        self.winner = self.complete
        self.states = 0

    def search(self, position: Position, avoid: Sequence[Position] = ()) -> Iterator[Verdict]:
        """Give the verdict so far after each short spell of work, until there is no more to do."""
        complete, size = self.complete, _SLICE[self.complete.name]
        complete.start(position, (), avoid)
        self.winner, self.states, scouted = complete, 0, 0
        attempts = self._attempts(position, avoid, size)
        status: Status = "searching"
        is_scouting = complete.name == "kernel"
        while status == "searching":
            status = complete.run(size)
            self.states = complete.states + scouted
            if status in ("won", "exhausted"):
                yield "winnable" if status == "won" else "unwinnable"
                return
            has_share = scouted < _EQUAL_SHARES + complete.states // _LATER_SHARE
            if is_scouting and has_share and complete.states >= _FIRST_ATTEMPT:
                scout, found, spent = next(attempts)
                scouted += spent
                self.states += spent
                if found == "won":
                    self.winner = scout
                    yield "winnable"
                    return
                is_scouting = found != "exhausted"  # Other weights would only do the same again.
            yield "unknown"

    def _attempts(
        self, position: Position, avoid: Sequence[Position], size: int
    ) -> Iterator[tuple[Engine, Status, int]]:
        """The scout, how it stands and the states that it has met, after each spell of work."""
        if not self._scout:
            self._scout = engine_for(self._game, position, self._memory // 8, streamlined=True)
        scout = self._scout
        weights, allowed = style_of(self._analysis).solving, float(_FIRST_ATTEMPT)
        for attempt in count():
            scout.weigh(varied(weights, attempt))
            scout.start(position, (), avoid)
            status: Status = "searching"
            while status == "searching" and (before := scout.states) < allowed:
                status = scout.run(size)
                yield scout, status, scout.states - before
            allowed = min(allowed * _GROWTH, _LONGEST_ATTEMPT)

    def decide(self, position: Position, deadline: float) -> Verdict:
        """Search until there is a verdict, or the time is up."""
        for verdict in self.search(position):
            if verdict != "unknown" or time.monotonic() >= deadline:
                break
        return verdict

    def short_win(self) -> list[Move]:
        """The win that was found, without its detours."""
        return self.winner.shortened(self.winner.best_line())


class _Use(NamedTuple):
    analysis: Analysis
    memory: int
    obstacle: str | None


_idle: dict[_Use, list[Portfolio]] = {}


@contextmanager
def portfolio_for(game: Game, position: Position) -> Iterator[Portfolio]:
    """A portfolio that is kept from deal to deal, since setting one up outlasts most deals."""
    memory = memory_limit.get() * MEGABYTE
    use = _Use(analysis_of(game, position), memory, obstacle(game, position))
    try:
        portfolio = _idle[use].pop()
    except (KeyError, IndexError):
        for stale in [each for each in list(_idle) if each.analysis.game is not game]:
            _idle.pop(stale, None)
        portfolio = Portfolio(game, position, memory)
    yield portfolio
    if portfolio.states < _WORTH_KEEPING and not use.obstacle:
        _idle[use] = [portfolio]


def verdict_of(game: Game, position: Position, seconds: float) -> tuple[Verdict, int]:
    """The verdict, and the length of a win as it was found. It is quicker than `solve`."""
    deadline = time.monotonic() + seconds
    with portfolio_for(game, position) as portfolio:
        verdict = portfolio.decide(position, deadline)
        return verdict, portfolio.winner.checked_win() if verdict == "winnable" else 0


def solve(game: Game, position: Position, seconds: float) -> Solution:
    """The verdict, with a win that has no plain detours."""
    # sol replays a win after this returns, and that is within the time too.
    deadline = time.monotonic() + seconds - min(_REPLAY_SECONDS, seconds / 10)
    with portfolio_for(game, position) as portfolio:
        verdict = portfolio.decide(position, deadline)
        moves = portfolio.short_win() if verdict == "winnable" else []
        states, engine = portfolio.states, portfolio.complete.name
    cause = obstacle(game, position) if engine == "general" else None
    note = f"The kernel is not used, because of {cause}." if cause else ""
    return Solution(verdict, moves, states, engine, note)
