"""The whole of a game's training: two lessons, and then the races."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sol_solitaire import Game
from sol_tool_solver.evaluation.records import opening_analysis, strategy_for_shape
from sol_tool_solver.evaluation.strategy import RUNNERS, Planning, Strategy, Table
from sol_tool_solver.evaluation.weights import shape_of
from sol_tool_solver.hints.determinization import hides_cards
from sol_tool_solver.kernel.codes import MOST_PLANS
from sol_tool_solver.training.lessons import Lesson
from sol_tool_solver.training.races import DoAll, Races
from sol_tool_solver.training.seeds import REVISING

EFFORT = 1_000_000_000
"""The usual effort, which takes two cores about a minute."""
_BEAM = Planning("beam", size=16)


def train(game: Game, effort: int, do_all: DoAll, on_effort: Callable[[int], object]) -> Strategy:
    """The best strategy that is found. The same effort gives the same one, with any workers."""
    usual = strategy_for_shape(shape_of(opening_analysis(game)))
    races, part = Races(game, do_all, on_effort), effort // 100
    if hides_cards(game):
        tables = _learn(game, 15 * part, do_all, on_effort)
        best = races.best_planner(_evaluators(usual, tables), 15 * part)
        if best.planning.evaluator == "table":
            best = races.best_planner(_prices(best), 8 * part)
        best = races.best_planner(_efforts(usual, best), 30 * part)
        if best.planning.evaluator == "table" and _is_costly(best.planning):
            both = _sampled(best.planning._replace(size=16 * _BEAM.size))
            best = races.best_planner([best, best._replace(planning=both)], 15 * part)
        best = best._replace(table=best.table or tables[0])
    else:
        best = usual._replace(table=do_all([Lesson(game, 8 * part, guide=2)])[0])
        on_effort(83 * part)
    best = best._replace(shares=races.best_shares(best, 17 * part))
    evaluators = best.planning.evaluator, *(RUNNERS[name].evaluator for name in best.shares)
    return best if "table" in evaluators else best._replace(table=None)


def _learn(
    game: Game, effort: int, do_all: DoAll, on_effort: Callable[[int], object]
) -> list[Table]:
    """Two tables, since no one way of learning is best in every game."""
    half = effort // 2
    plain, guided = do_all([Lesson(game, half), Lesson(game, half, guide=2)])
    on_effort(effort)
    again = Lesson(game, half, table=plain, first_deal=REVISING)
    tables = do_all([again, replace(again, table=guided, guide=4, by_plans=True)])
    on_effort(effort)
    return tables


def _evaluators(usual: Strategy, tables: Sequence[Table]) -> list[Strategy]:
    """Each evaluator, with a quick planner and no samples."""
    by_weights = [Planning(), _BEAM]
    by_table = [_BEAM._replace(evaluator="table", price=price) for price in (2, 20)]
    return [
        *(usual._replace(planning=planning) for planning in by_weights),
        *(usual._replace(planning=each, table=table) for table in tables for each in by_table),
    ]


def _prices(best: Strategy) -> list[Strategy]:
    near = (
        [(0, 0), (2, 0), (6, 51)] if best.planning.price < 10 else [(10, 0), (10, 100), (40, 100)]
    )
    others = (best.planning._replace(price=move, deal_price=deal) for move, deal in near)
    return [best, *(best._replace(planning=planning) for planning in others)]


def _sampled(planning: Planning) -> Planning:
    """A table's planning, in which the plans that are near the best are tried on samples."""
    return planning._replace(plans=5, margin=70, samples=18, ahead=2, trial_size=2, trust=1)


def _is_costly(planning: Planning) -> bool:
    return planning.plans > 1 or planning.size >= 16 * _BEAM.size


def _efforts(usual: Strategy, best: Strategy) -> list[Strategy]:
    """The ways to spend more on the best planner, and the planning that the game's shape has."""
    quick = best.planning
    wide, wider = (quick._replace(size=times * quick.size) for times in (4, 16))
    narrow = 2 if quick.method == "beam" else 30
    fairly = quick._replace(plans=5, samples=18, trial_size=narrow, ahead=2)
    knowing = quick._replace(plans=5, samples=18, trial_size=150)
    if quick.evaluator == "table":
        ways = wide, quick, wider, _sampled(wide)
        return [*(best._replace(planning=planning) for planning in ways), usual]
    ways = knowing, fairly._replace(ahead=MOST_PLANS), wide, quick
    return [usual, *(best._replace(planning=planning) for planning in ways)]
