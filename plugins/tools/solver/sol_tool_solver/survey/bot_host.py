"""The process in which a user's player runs, so that its crash or its hang harms no worker.

It is run as a script, and imports nothing of sol's. Given arguments, it runs them as a program.
Given none, it reads which function to call, and then answers each state as such a program would.
"""

import base64
import json
import os
import pickle
import pkgutil
import random
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from threading import Thread
from typing import Any


def _serve(stack: ExitStack) -> None:
    # The function may print, or read, without spoiling the conversation.
    states, answers = (stack.enter_context(os.fdopen(os.dup(n), "rw"[n])) for n in (0, 1))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def say(**answer: object) -> None:
        print(json.dumps(answer), file=answers, flush=True)

    order = json.loads(states.readline())
    try:
        choose = _loaded(order, stack)
    except BaseException as error:
        say(error=_cause(error))
        return
    say(files=[getattr(each, "__file__", None) for each in list(sys.modules.values())])
    for state in map(json.loads, states):
        if not state["move_count"]:
            random.seed(f"player {state['seed']}")
        try:
            move = choose(state)
        except BaseException as error:
            say(error=f"it raised {_cause(error)}")
            continue
        if move is None or isinstance(move, str) or hasattr(move, "target"):
            say(move=None if move is None else str(move))
        else:
            say(error=f"it returned {move!r:.60}, and not a move as text")


def _loaded(order: dict[str, Any], stack: ExitStack) -> Callable[[Any], Any]:
    folder = Path(order["folder"])
    sources = {name: base64.b64decode(text) for name, text in order["sources"].items()}
    if any(not (folder / n).is_file() or (folder / n).read_bytes() != sources[n] for n in sources):
        # This is another machine, or the files have been edited since the survey began.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name, source in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(source)
    sys.path[:] = [str(folder), *sys.path, *order["paths"]]
    if order["pickled"]:
        choose: Callable[[Any], Any] = pickle.loads(base64.b64decode(order["pickled"]))
    else:
        choose = pkgutil.resolve_name(order["target"])
    if not callable(choose):
        raise TypeError("it is not a function")
    return choose


def _cause(error: BaseException) -> str:
    """The exception, with the last line of the player's own that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if Path(each.filename).is_relative_to(sys.path[0])]
    own = [each for each in own if "site-packages" not in each.filename]
    place = f", at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:300] + place


def _end_after(parent: int) -> None:
    """A worker that is killed cannot stop a player that hangs."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    parent, *command = sys.argv[1:]
    if os.name == "posix":
        Thread(target=_end_after, args=[int(parent)], daemon=True).start()
    if not command:
        with ExitStack() as stack:
            _serve(stack)
        sys.exit()
    try:
        status = subprocess.call(command)
    except OSError as error:
        print(json.dumps({"error": f"it cannot be run: {error.strerror}"}))
    else:
        sys.exit(status if status >= 0 else 128 - status)
