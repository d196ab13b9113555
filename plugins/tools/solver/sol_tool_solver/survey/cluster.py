"""Workers on a Dask cluster."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Any

import typer

from sol_solitaire import FileError, SolError
from sol_tool_solver.survey.task import Submit, Task

_CONNECT_SECONDS = 10
_one_deal_at_a_time = Lock()


@contextmanager
def on_cluster(task: Task, address: str) -> Iterator[tuple[Submit, int]]:
    """A way to hand out seeds, and the number of the cluster's threads."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SolError("--scheduler needs Dask. Try: sol install distributed") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SolError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            typer.echo(f"Waiting for a worker to join {address}.", err=True)
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        try:
            yield partial(executor.submit, _portable(task)), max(threads, 1)
        except FileError:
            raise
        except (ImportError, SolError) as error:
            advice = "Each worker needs this release of sol, and the game."
            raise SolError(f"A worker failed: {str(error).rstrip('.')}. {advice}") from error
        except KilledWorker as error:
            raise SolError("A deal keeps killing its worker. Try a lower --memory.") from error
        except CancelledError as error:
            raise SolError(f"The scheduler at {address} has gone, or dropped the deals.") from error


def run_pickled(task: bytes, seeds: list[int]) -> list[dict[str, Any]]:
    """Do some deals on a worker. Its threads would share one core, and race to load the plugins."""
    with _one_deal_at_a_time:
        loaded: Task = pickle.loads(task)
        return loaded(seeds)


def _portable(task: Task) -> Callable[[list[int]], list[dict[str, Any]]]:
    """The scheduler unpickles whatever it is sent, and may have no sol.

    A nested function travels as code, and so imports nothing until it is called.
    """
    pickled = pickle.dumps(task)

    def survey_deals(seeds: list[int]) -> list[dict[str, Any]]:
        from sol_solitaire.tools import game_ids

        game_ids()  # The plugins in sol's wheel can be imported only after a scan.
        from sol_tool_solver.survey.cluster import run_pickled

        return run_pickled(pickled, seeds)

    return survey_deals
