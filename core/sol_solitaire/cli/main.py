"""The `sol` command: every way out of it is one line and an exit status."""

import gc

from sol_solitaire import console
from sol_solitaire.plugins.faults import trace
from sol_solitaire.plugins.manager import explain, plugins

_INTERRUPTED = 130
_OBJECTS_BETWEEN_SWEEPS = 100_000


def main() -> int:
    """Run sol on the process's arguments, and give its exit status."""
    gc.freeze()  # What is imported by now lasts as long as sol, so sweeping it only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    gc.enable()  # sol_launcher paused it.
    console.prepare()
    try:
        status = _run()
        gc.freeze()  # Nor need Python sweep on its way out.
        console.write("")
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except console.OutputLost as error:
        console.warn(error)
        return error.exit_status
    except (Exception, SystemExit) as error:
        if isinstance(error, SystemExit) and not plugins().blame(error):
            raise
        if lost := console.lost_output():  # typer prints help itself, and so do some plugins.
            console.warn(lost)
            return lost.exit_status
        trace(error)
        explained = explain(error)
        console.warn(explained)
        return explained.exit_status
    if status == _INTERRUPTED:
        console.warn("Interrupted.")
    return status


def _run() -> int:
    from sol_solitaire.cli.app import run

    return run()
