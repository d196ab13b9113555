"""Workers on this machine, which never outlive the command."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import Any

from sol_solitaire import SolError
from sol_tool_solver.workers import Submit
from sol_tool_solver.workers.parcels import packed, run_packed

_MOST_ON_WINDOWS = 61


def worker_count(jobs: int | None, most: int) -> int:
    """As many as were asked for, or one a core, but none that would be idle or refused."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = max(min(jobs or cores or 1, most), 1)
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def in_processes(jobs: int | None, most: int) -> Iterator[tuple[Submit, int]]:
    """A way to hand out jobs, and the number of workers. None starts before the first job."""
    count, others = worker_count(jobs, most), set(active_children())
    pool = ProcessPoolExecutor(count, initializer=_follow_the_parent)

    def submit(job: Callable[[], Any]) -> Future[Any]:
        try:
            return pool.submit(run_packed, packed(job))
        except OSError as error:
            cause = f"Cannot start {count} workers: {error.strerror}. Try fewer --jobs."
            raise SolError(cause) from error

    try:
        yield submit, count
    except BaseException as error:
        for process in set(active_children()) - others:
            process.kill()
        if isinstance(error, BrokenExecutor):
            raise SolError("A worker was killed. Try a lower --memory, or fewer --jobs.") from error
        raise
    finally:
        pool.shutdown()


def _follow_the_parent() -> None:
    # Ctrl-C is for the parent alone, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    """A killed parent can tell nobody, and neither this pool's workers nor loky's would notice."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
