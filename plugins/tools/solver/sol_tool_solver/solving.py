"""Deciding a position within a time and a memory."""

import time

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Solution, Verdict
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.dispatch import engine_for, obstacle
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.limits import memory_limit
from sol_tool_solver.shorten import shortened

_SLICE = {"kernel": 2000, "general": 20}
_HEAD_START = 6000
_STREAMLINED_STATES = 100_000
_REPLAY_SECONDS = 0.01
_SHORTENING_SECONDS = 0.05


def solve(game: Game, position: Position, seconds: float) -> Solution:
    """Run a complete search. If that is not quick, a streamlined one takes turns with it."""
    # sol replays a win after this returns, and that is within the time too.
    deadline = time.monotonic() + seconds - min(_REPLAY_SECONDS, seconds / 10)
    memory = memory_limit.get() * MEGABYTE
    complete = engine_for(game, position, memory * 7 // 8)
    complete.start(position)
    searches, running = [complete], [complete]
    may_streamline = complete.name == "kernel" and analysis_of(game, position).gains_by_streamlining
    cause = obstacle(game, position) if complete.name == "general" else None
    note = f"The kernel is not used, because of {cause}." if cause else ""

    def solution(verdict: Verdict, moves: list[Move]) -> Solution:
        states = sum(each.states for each in searches)
        return Solution(verdict, moves, states, complete.name, note)

    while running and time.monotonic() < deadline:
        search = running.pop(0)
        status = search.run(_SLICE[search.name] // (1 if search is complete else 2))
        if status == "won":
            until = min(deadline, time.monotonic() + _SHORTENING_SECONDS)
            return solution("winnable", shortened(game, position, search.best_line(), until))
        if status == "exhausted" and search is complete:
            return solution("unwinnable", [])
        if status == "searching" and (search is complete or search.states < _STREAMLINED_STATES):
            running.append(search)
        if may_streamline and len(searches) == 1 and complete.states > _HEAD_START:
            searches.append(
                streamlined := engine_for(game, position, memory // 8, streamlined=True)
            )
            streamlined.start(position)
            running.append(streamlined)
    return solution("unknown", [])
