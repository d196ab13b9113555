"""Whole deals, played in the kernel to see how a strategy does. Each job gives a row for a seed."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from sol_solitaire import Game, Position
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.evaluation.strategy import Strategy
from sol_tool_solver.hints.planning import MEMORY, Planner
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.driver import Kernel
from sol_tool_solver.kernel.encoding import decoded
from sol_tool_solver.solving import Portfolio

_ENDING_EFFORT = 150_000
_EFFORT_A_DEAL, _EFFORT_A_PLAN = 4000, 400
_PARTIAL_CREDIT = 0.25


class Result(NamedTuple):
    """How one deal went."""

    won: bool
    score: float
    """1 for a win, and a little for coming near, which tells strategies apart in fewer deals."""
    effort: int


def follow_plans(game: Game, strategy: Strategy, seeds: Sequence[int]) -> list[Result]:
    """Play deals as hints would, but with no reasons, and less effort once every card is known."""
    players: dict[Analysis, tuple[Planner, Portfolio]] = {}
    results = []
    for opening in map(game.deal, seeds):
        if (analysis := analysis_of(game, opening)) not in players:
            solver = Portfolio(
                game, opening, MEMORY, strategy._replace(shares={"best first": 1, "beam": 1})
            )
            players[analysis] = Planner(game, opening, strategy), solver
        planner, solver = players[analysis]
        engines = {planner.finder, planner.trier}
        effort = _EFFORT_A_DEAL - sum(engine.effort for engine in engines)
        end, plans, is_known = _play_to_horizon(game, planner, opening)
        effort += plans * _EFFORT_A_PLAN + sum(engine.effort for engine in engines)
        won = game.is_won(end)
        if is_known and not won:
            won = solver.decide_within(end, _ENDING_EFFORT) == "winnable"
            effort += solver.effort
        gain = (game.progress(end) - game.progress(opening)) / len(game.rules.pack)
        results.append(Result(won, 1 if won else _PARTIAL_CREDIT * max(0, min(gain, 1)), effort))
    return results


def _play_to_horizon(game: Game, planner: Planner, opening: Position) -> tuple[Position, int, bool]:
    """Where play stops, how many plans it took, and whether every card is known there."""
    finder, trier = cast(Kernel, planner.finder), cast(Kernel, planner.trier)
    planning, search, successors = planner.planning, finder.search, finder.search.successors
    finder.start(opening, game.unseen(opening))
    successors.follow([])
    plans = 0
    while plans < codes.MOST_PLANS and successors.has_unknowns():
        start, plans = successors.board.encoded(), plans + 1
        search.begin()
        if not search.plan(planning.size, codes.MOST_PLAN_EFFORT):
            search.line_to(search.best)
            break
        exits, best = finder.coded_exits(planning.plans, planning.margin), 0
        lines = [line for line, _ in exits]
        if len(lines) > 1:
            trial = trier.coded_trial(start, lines, planning.trial_size, planning.ahead)
            prices = [(len(line) - line.count(codes.DEAL), excess) for line, excess in exits]
            best = planner.best_of(trial, prices, planning.samples)
        successors.load(start, True)
        successors.follow(lines[best])
    return decoded(game, successors.board.encoded()), plans, not successors.has_unknowns()


class Attempt(NamedTuple):
    """What one search made of a deal, with all cards known."""

    is_decided: bool
    effort: int


def attempt_deal(
    game: Game, strategies: Sequence[Strategy], seed: int, easy: int, most: int
) -> list[Attempt]:
    """How each strategy does on a deal. If the first finds it easy, the rest are not tried."""
    position, attempts = game.deal(seed), []
    for strategy in strategies:
        solver = Portfolio(game, position, 4 * MEMORY, strategy)
        attempts.append(Attempt(solver.decide_within(position, most) != "unknown", solver.effort))
        if attempts[0].effort < easy:
            break
    return attempts
