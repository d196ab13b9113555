"""Choosing between plans. A plan is a line of play as far as the next unknown card."""

from collections.abc import Sequence

from sol_solitaire import Game, Position
from sol_tool_solver.analysis import analysis_of, opening_analysis
from sol_tool_solver.dispatch import engine_for, obstacle
from sol_tool_solver.engine import MEGABYTE, Trial
from sol_tool_solver.evaluation.strategy import Planning, Strategy
from sol_tool_solver.evaluation.weights import style_of, weights_for_table
from sol_tool_solver.hints.determinization import hides_cards

MEMORY = 128 * MEGABYTE
_ROUNDS, _MOST_EFFORT = 3, 2_500_000
_WITHOUT_THE_KERNEL = Planning(size=120, plans=3, samples=6, trial_size=15)


def needs_plans(game: Game) -> bool:
    """Whether hints must plan, and not only solve. A line of piles is all dealt before any move."""
    return hides_cards(game) and not opening_analysis(game).proofs.is_a_line


class Planner:
    """An engine that finds plans, and one that tries them on samples of the unknown cards."""

    def __init__(self, game: Game, position: Position, strategy: Strategy) -> None:
        analysis = analysis_of(game, position)
        planning = _WITHOUT_THE_KERNEL if obstacle(game, position) else strategy.planning
        self.planning = planning
        style, table = style_of(analysis), strategy.table_for(planning.evaluator)
        weights = (
            weights_for_table(planning.price, planning.deal_price) if table else style.planning
        )
        self.finder = self.trier = engine_for(
            game, position, MEMORY, weights=weights, method=planning.method, table=table
        )
        if not planning.ahead:
            knowing = style.planning if analysis.gathers_runs else style.solving._replace(turns=0)
            self.trier = engine_for(game, position, MEMORY, weights=knowing)

    def best_of(self, trial: Trial, plans: Sequence[tuple[int, int]], samples: int) -> int:
        """The number of the best plan, given each one's moves besides its deals, and its excess.

        They are tried on a third of the samples at a time, and the worse half dropped after each.
        """
        haste, trust = self.planning.haste, self.planning.trust
        handicaps = [haste * moves + trust * excess // 4 for moves, excess in plans]
        totals, began = dict.fromkeys(range(len(plans)), 0), self.trier.effort
        for done in range(_ROUNDS):
            for sample in range(done, samples, _ROUNDS):
                if (self.trier.effort - began) * _ROUNDS > _MOST_EFFORT * (done + 1):
                    break
                for plan in totals:
                    totals[plan] += trial(sample, plan) + handicaps[plan]
            ranked = sorted(totals, key=totals.__getitem__)
            totals = {plan: totals[plan] for plan in ranked[: max(2, len(ranked) // 2)]}
        return next(iter(totals))
