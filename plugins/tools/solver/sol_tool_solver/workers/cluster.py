"""Workers on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

import typer

from sol_solitaire import FileError, SolError
from sol_tool_solver.workers import Submit
from sol_tool_solver.workers.parcels import JobError, packed

_CONNECT_SECONDS = 10


@contextmanager
def on_cluster(address: str) -> Iterator[tuple[Submit, int]]:
    """A way to hand out jobs, and the number of the cluster's threads."""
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
            yield (lambda job: executor.submit(_portable(job))), max(threads, 1)
        except (FileError, JobError):
            raise
        except (ImportError, SolError) as error:
            advice = "Each worker needs this release of sol, and the game."
            raise SolError(f"A worker failed: {str(error).rstrip('.')}. {advice}") from error
        except KilledWorker as error:
            raise SolError("A deal keeps killing its worker. Try a lower --memory.") from error
        except CancelledError as error:
            raise SolError(f"The scheduler at {address} has gone, or dropped the deals.") from error


def _portable(job: Callable[[], Any]) -> Callable[[], Any]:
    """The scheduler unpickles whatever it is sent, and may have no sol.

    A nested function travels as code, and so imports nothing until it is called.
    """
    parcel = packed(job)

    def sol_job() -> Any:
        from sol_solitaire.tools import game_ids

        game_ids()  # The plugins in sol's wheel can be imported only after a scan.
        from sol_tool_solver.workers.parcels import run_packed

        return run_packed(parcel)

    return sol_job
