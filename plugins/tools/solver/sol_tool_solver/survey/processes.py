"""Workers on this machine, which never outlive the survey."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import Any

from sol_solitaire import SolError
from sol_tool_solver.survey.task import Submit, Task

_MOST_ON_WINDOWS = 61


def worker_count(jobs: int | None, deals: int) -> int:
    """As many as were asked for, or one a core, but none that would be idle or refused."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = max(min(jobs or cores or 1, deals), 1)
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def in_processes(task: Task, jobs: int | None, deals: int) -> Iterator[tuple[Submit, int]]:
    """A way to hand out seeds, and the number of workers. None starts before the first seed."""
    count = worker_count(jobs, deals)
    pool = ProcessPoolExecutor(count, initializer=_follow_the_survey)

    def submit(seeds: list[int]) -> Future[list[dict[str, Any]]]:
        try:
            return pool.submit(task, seeds)
        except OSError as error:
            cause = f"Cannot start {count} workers: {error.strerror}. Try fewer --jobs."
            raise SolError(cause) from error

    try:
        yield submit, count
    except BaseException as error:
        for process in active_children():
            process.kill()
        if isinstance(error, BrokenExecutor):
            raise SolError("A worker was killed. Try a lower --memory, or fewer --jobs.") from error
        raise
    finally:
        pool.shutdown()


def _follow_the_survey() -> None:
    # Ctrl-C is for the survey alone, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    """A killed survey can tell nobody, and neither this pool's workers nor loky's would notice."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
