"""Handing deals out to processes, here or on a Dask cluster."""

import os
import signal
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing import active_children
from pathlib import Path

from tqdm import tqdm

from sol_solitaire import SolError
from sol_tool_solver.survey.journal import Journal
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Task

_CONNECT_SECONDS = 10
_QUEUED_FOR_EACH = 4


def run_survey(
    task: Task, seeds: range, out: Path | None, jobs: int | None, scheduler: str | None
) -> Summary:
    """Do the deals that `out` does not have yet, and sum them all up."""
    journal = Journal(out, task.labels)
    done = {seed for seed in journal.results if seed in seeds}
    waiting = (seed for seed in seeds if seed not in done)
    with (
        _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers),
        tqdm(total=len(seeds), initial=len(done), unit="deal", disable=None, leave=False) as bar,
    ):
        running = {
            executor.submit(task, seed) for seed in islice(waiting, workers * _QUEUED_FOR_EACH)
        }
        while running:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for future in finished:
                journal.add(future.result())
                bar.update()
            running |= {executor.submit(task, seed) for seed in islice(waiting, len(finished))}
    return Summary(task, seeds, Counter(journal.results[seed] for seed in seeds))


@contextmanager
def _processes(jobs: int | None) -> Iterator[tuple[Executor, int]]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = jobs or cores or 1
    # Ctrl-C is for this process alone, which then stops the others.
    pool = ProcessPoolExecutor(
        workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield pool, workers
    except BaseException as error:
        for process in active_children():
            process.kill()
        if isinstance(error, BrokenExecutor):
            raise SolError("A worker was killed. Try a lower --memory, or fewer --jobs.") from error
        raise
    finally:
        pool.shutdown()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise SolError("--scheduler needs Dask. Try: sol install distributed") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SolError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        yield client.get_executor(pure=False), max(threads, 1)  # type: ignore[no-untyped-call]
