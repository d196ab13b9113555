"""Handing deals out to workers, and gathering their results."""

from collections import Counter
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from sol_solitaire import counted
from sol_solitaire.tools import warn
from sol_tool_solver.survey.journal import Journal
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Task
from sol_tool_solver.workers import workers

_QUEUED_FOR_EACH = 4
_BATCH_SECONDS, _LARGEST_BATCH = 0.05, 200


def run_survey(
    task: Task, seeds: range, out: Path | None, jobs: int | None, scheduler: str | None
) -> Summary:
    """Do the deals that `out` does not have yet, and sum them all up."""
    journal = Journal(out, task.labels, task.game.type().options, task.can_reuse)
    done = {seed for seed in journal.results if seed in seeds}
    if again := sum(seed in seeds for seed in journal.outdated - done):
        warn(
            f"{out} has {counted(again, 'deal')} from other rules, another player or a smaller"
            " limit. They are played again."
        )
    conditions = task.conditions if out else {}
    waiting = (seed for seed in seeds if seed not in done)
    left = len(seeds) - len(done)
    with (
        workers(jobs, scheduler, left) as (submit, count),
        tqdm(total=len(seeds), initial=len(done), unit="deal", disable=None, leave=False) as bar,
    ):
        running: set[Future[list[dict[str, Any]]]] = set()
        size, spent, made = 1, 0.0, 0
        while True:
            while len(running) < count * _QUEUED_FOR_EACH and (
                batch := list(islice(waiting, size))
            ):
                running.add(submit(partial(task, batch)))
            if not running:
                break
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            # A batch that failed comes last, so that those which ended with it are kept.
            for future in sorted(finished, key=lambda each: each.exception() is not None):
                for line in future.result():
                    journal.add(line | conditions)
                    spent, made = spent + line["seconds"], made + 1
                    bar.update()
            # Handing out a quick deal takes longer than solving it, so those go in batches.
            size = max(1, min(made, _LARGEST_BATCH, int(_BATCH_SECONDS * made / (spent or 1e-3))))
    return Summary(task, seeds, Counter(journal.results[seed] for seed in seeds))
