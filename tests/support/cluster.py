"""A real Dask cluster on loopback."""

import json
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def dask_cluster(python, threads=1):
    """Start a scheduler and two workers with some interpreter, and give the address."""
    dask = [python, "-m", "dask"]
    shared = ["--scheduler-file", "scheduler.json", "--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0"]
    commands = [[*dask, "scheduler", "--port", "0", *shared]]
    commands += [[*dask, "worker", "--nthreads", str(threads), "--no-nanny", *shared]] * 2
    logs = [Path(f"dask{number}.log") for number in range(len(commands))]
    with ExitStack() as stack:
        for command, log in zip(commands, logs, strict=True):
            errors = stack.enter_context(log.open("w"))
            stack.callback(stack.enter_context(subprocess.Popen(command, stderr=errors)).kill)
        deadline = time.monotonic() + 120
        while not all("Registered to" in log.read_text() for log in logs[1:]):
            assert time.monotonic() < deadline, [log.read_text() for log in logs]
            time.sleep(0.1)
        yield json.loads(Path("scheduler.json").read_text())["address"]
