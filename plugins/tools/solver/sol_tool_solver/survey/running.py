"""Handing deals out to workers, and gathering their results."""

from collections import Counter
from concurrent.futures import FIRST_COMPLETED, wait
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from sol_tool_solver.survey.cluster import on_cluster
from sol_tool_solver.survey.journal import Journal
from sol_tool_solver.survey.processes import in_processes
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Task

_QUEUED_FOR_EACH = 4


def run_survey(
    task: Task, seeds: range, out: Path | None, jobs: int | None, scheduler: str | None
) -> Summary:
    """Do the deals that `out` does not have yet, and sum them all up."""
    journal = Journal(out, task.labels, task.game.type().options)
    done = {seed for seed in journal.results if seed in seeds}
    waiting = (seed for seed in seeds if seed not in done)
    left = len(seeds) - len(done)
    workers = on_cluster(task, scheduler) if scheduler else in_processes(task, jobs, left)
    with (
        workers as (submit, count),
        tqdm(total=len(seeds), initial=len(done), unit="deal", disable=None, leave=False) as bar,
    ):
        running = set(map(submit, islice(waiting, count * _QUEUED_FOR_EACH)))
        while running:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            # A deal that failed comes last, so that those which ended with it are kept.
            for future in sorted(finished, key=lambda each: each.exception() is not None):
                journal.add(future.result())
                bar.update()
            running.update(map(submit, islice(waiting, len(finished))))
    return Summary(task, seeds, Counter(journal.results[seed] for seed in seeds))
