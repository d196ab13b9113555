"""The whole of a game's training: two lessons, and then the races."""

from collections.abc import Callable, Sequence
from typing import cast

from sol_solitaire import Game
from sol_tool_solver.analysis import opening_analysis
from sol_tool_solver.evaluation.records import strategy_for_shape
from sol_tool_solver.evaluation.strategy import Planning, Strategy, Table
from sol_tool_solver.evaluation.weights import shape_of
from sol_tool_solver.hints.planning import needs_plans
from sol_tool_solver.kernel.codes import MOST_PLANS
from sol_tool_solver.training.lessons import Lesson
from sol_tool_solver.training.races import DoAll, Races
from sol_tool_solver.training.seeds import REVISING

EFFORT = 1_000_000_000
"""The usual effort, which takes two cores about a minute."""
_BEAM = Planning("beam", size=16)


def train(game: Game, effort: int, do_all: DoAll, on_effort: Callable[[int], object]) -> Strategy:
    """The best strategy that is found. How many workers there are makes no difference."""
    usual = strategy_for_shape(shape_of(opening_analysis(game)))
    races, part = Races(game, do_all, on_effort), effort // 100

    def learn(lesson: Lesson) -> Table:
        (table,) = do_all([lesson])
        on_effort(lesson.effort)
        return cast(Table, table)

    table = learn(Lesson(game, 10 * part))
    if needs_plans(game):
        revised = learn(Lesson(game, 8 * part, True, table, REVISING))
        best = races.best_planner(_evaluators(usual, [table, revised]), 16 * part)
        if best.planning.evaluator == "table":
            best = races.best_planner(_prices(best), 8 * part)
        best = races.best_planner(_efforts(usual, best), 30 * part)
        if best.planning.method == "beam":
            best = races.best_planner([best, _wider(best)], 10 * part)
        best = best._replace(table=best.table or table)
    else:
        best = usual._replace(planning=Planning(), table=table)
        on_effort(72 * part)
    best = best._replace(shares=races.best_shares(best, 18 * part))
    return best if best.needs_table else best._replace(table=None)


def _evaluators(usual: Strategy, tables: Sequence[Table]) -> list[Strategy]:
    """Each evaluator, with a quick planner and no samples."""
    by_weights = [Planning(), _BEAM]
    by_table = [_BEAM._replace(evaluator="table", price=price) for price in (2, 20)]
    return [
        *(usual._replace(planning=planning, table=None) for planning in by_weights),
        *(usual._replace(planning=each, table=table) for table in tables for each in by_table),
    ]


def _prices(best: Strategy) -> list[Strategy]:
    near = (
        [(0, 120), (2, 30), (6, 120)]
        if best.planning.price < 10
        else [(10, 30), (10, 200), (40, 200)]
    )
    others = (best.planning._replace(price=move, deal_price=deal) for move, deal in near)
    return [best, *(best._replace(planning=planning) for planning in others)]


def _efforts(usual: Strategy, best: Strategy) -> list[Strategy]:
    """The ways to spend more on the best planner, and the planning that the game's shape has."""
    quick, wide = best.planning, _wider(best).planning
    if quick.evaluator == "table":
        # A trial does not charge for moves, so where they are dear the table's own view must count.
        sampled = wide._replace(plans=5, margin=70, samples=18, trust=1 if quick.price < 10 else 4)
        fairly = sampled._replace(ahead=1, trial_size=6)
        deeply = wide._replace(plans=8, margin=200, samples=30, trial_size=400, haste=4, trust=1)
        ways = fairly, deeply, sampled._replace(trial_size=100, trust=4), wide, quick
        return [*(best._replace(planning=planning) for planning in ways), usual]
    knowing = quick._replace(plans=5, samples=9, trial_size=150, trust=4)
    fairly = knowing._replace(ahead=MOST_PLANS, trial_size=2 if quick.method == "beam" else 30)
    return [usual, *(best._replace(planning=each) for each in (knowing, fairly, wide, quick))]


def _wider(strategy: Strategy) -> Strategy:
    planning = strategy.planning
    return strategy._replace(planning=planning._replace(size=4 * planning.size))
