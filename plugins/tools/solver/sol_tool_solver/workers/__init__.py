"""Workers that do jobs for a survey or for training: on every core, or on a cluster."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Any

Submit = Callable[[Callable[[], Any]], Future[Any]]
"""Hands a job to a worker. The job is pickled."""


def workers(
    jobs: int | None, scheduler: str | None, most: int
) -> AbstractContextManager[tuple[Submit, int]]:
    """A way to hand out jobs, and how many can be done at once. No more than `most` are started."""
    from sol_tool_solver.workers.cluster import on_cluster
    from sol_tool_solver.workers.processes import in_processes

    return on_cluster(scheduler) if scheduler else in_processes(jobs, most)
