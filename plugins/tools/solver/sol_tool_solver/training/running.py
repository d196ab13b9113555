"""Training a game on some workers, with a progress bar."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tqdm import tqdm

from sol_solitaire import Game, SolError
from sol_tool_solver.analysis import first_deal
from sol_tool_solver.dispatch import obstacle
from sol_tool_solver.evaluation.records import keep, own_folder, shipping_folder
from sol_tool_solver.evaluation.strategy import Strategy
from sol_tool_solver.hints.planning import needs_plans
from sol_tool_solver.workers import workers

_MOST_JOBS_AT_ONCE = 12
_BAR = "Training {desc}: {percentage:3.0f}%|{bar}| {elapsed}"


def train_and_keep(
    game: Game, times: float, ships: bool, jobs: int | None, scheduler: str | None
) -> list[str]:
    """Train a game with so many times the usual effort, store the result, and tell of it."""
    if cause := obstacle(game, first_deal(game)):
        raise SolError(
            f"Training needs the kernel, which {game.title} cannot use because of {cause}."
        )
    folder = shipping_folder(game) if ships else own_folder()
    if not folder:
        raise SolError(f"The module of {game.title} has no file to keep its training beside.")
    strategy = _train_on_workers(game, times, jobs, scheduler)
    return [*_in_words(game, strategy), f"That is kept in {keep(game, strategy, folder)}"]


def _in_words(game: Game, strategy: Strategy) -> Iterator[str]:
    planning = strategy.planning
    yield f"{game.title} is trained."
    if needs_plans(game):
        search = "a best-first search" if planning.method == "best first" else "a beam"
        judge = "the table that it learned" if planning.evaluator == "table" else "sol's weights"
        samples = ", and tries them on samples" if planning.plans > 1 else ""
        yield f"A hint finds plans by {search}, with {judge}{samples}."
    yield f"The solver runs these searches: {', '.join(strategy.shares)}."


def _train_on_workers(
    game: Game, times: float, jobs: int | None, scheduler: str | None
) -> Strategy:
    from sol_tool_solver.training.course import EFFORT, train

    effort = round(times * EFFORT)
    with (
        workers(jobs, scheduler, _MOST_JOBS_AT_ONCE) as (submit, _),
        tqdm(desc=game.title, total=effort, bar_format=_BAR, disable=None, leave=False) as bar,
    ):

        def do_all(work: Sequence[Callable[[], Any]]) -> list[Any]:
            return [future.result() for future in list(map(submit, work))]

        return train(game, effort, do_all, lambda spent: bar.update(min(spent, effort - bar.n)))
