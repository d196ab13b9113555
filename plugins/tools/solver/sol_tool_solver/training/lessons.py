"""Learning a table by self-play. A lesson is a job that any worker can do."""

from dataclasses import dataclass
from typing import cast

from sol_solitaire import Game, Position
from sol_tool_solver.analysis import Analysis, analysis_of
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.evaluation.strategy import Planning, Table
from sol_tool_solver.evaluation.weights import weights_for_table
from sol_tool_solver.hints.determinization import hides_cards
from sol_tool_solver.hints.planning import MEMORY
from sol_tool_solver.kernel.driver import Kernel
from sol_tool_solver.kernel.evaluators.features import FEATURES
from sol_tool_solver.kernel.joined import Descent, Greedy, Learned, Samples, SelfPlay
from sol_tool_solver.training.seeds import LEARNING, spare_seed

_OPENINGS = 3000
"""So many deals are used over and over, with their unknown cards dealt afresh each time."""
_EFFORT_A_GAME, _EFFORT_A_DEAL = 200, 2000
_GREEDY_RATE, _PLANNING_RATE, _PLANNING_WIDTH = 0.001, 0.0004, 6


@dataclass(frozen=True)
class Lesson:
    """A spell of self-play. Call it for the table that it ends with."""

    game: Game
    effort: int
    by_plans: bool = False
    """Whether a narrow beam plays, and not a player who looks one move ahead."""
    table: Table = (0,) * FEATURES
    first_deal: int = LEARNING

    def __call__(self) -> Table:
        game, spent, games = self.game, 0, 0
        openings: list[tuple[Kernel, Greedy, list[int]]] = []
        pupils: dict[Analysis, tuple[Kernel, Greedy]] = {}
        descent = teacher = last = None
        while spent < self.effort:
            if games < _OPENINGS:
                position = game.deal(spare_seed(game, self.first_deal + games))
                if (analysis := analysis_of(game, position)) not in pupils:
                    pupils[analysis] = self._pupil(position)
                kernel, unseen = pupils[analysis][0], game.unseen(position)
                openings.append((*pupils[analysis], kernel.encoded(position, unseen)))
                spent += _EFFORT_A_DEAL
            kernel, greedy, opening = openings[games % _OPENINGS]
            if not (descent and teacher):
                teacher = SelfPlay(descent := Descent(list(self.table), greedy.learned))
            if greedy is not last:
                descent.copy_to((last := greedy).learned)
            began, pace = kernel.effort, max(0.03, min(1.5 * (1 - spent / self.effort), 1))
            Samples(greedy.successors, opening).follow(games, [], hides_cards(game))
            if self.by_plans:
                teacher.play_by_plans(greedy, kernel.search, _PLANNING_WIDTH, pace * _PLANNING_RATE)
            else:
                teacher.play_greedily(greedy, pace * _GREEDY_RATE)
            spent, games = spent + kernel.effort - began + _EFFORT_A_GAME, games + 1
        return tuple(descent.table()) if descent else self.table

    def _pupil(self, position: Position) -> tuple[Kernel, Greedy]:
        weights = weights_for_table(Planning().price, Planning().deal_price)
        engine = engine_for(
            self.game, position, MEMORY, weights=weights, method="beam", table=self.table
        )
        kernel = cast(Kernel, engine)
        learned = cast(Learned, kernel.search.evaluator)
        learned.is_guided = self.by_plans
        return kernel, Greedy(kernel.search.successors, learned)
