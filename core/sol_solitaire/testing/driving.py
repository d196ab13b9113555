"""Using sol as a person would, in a tool's tests. The tester's own saves are never touched."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import load_game
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.interactive.seat import Seat
from sol_solitaire.repl.interactive.session import InteractiveSession
from sol_solitaire.rules.game import Game
from sol_solitaire.storage.autosave import Recorder


def run_sol(
    *arguments: object, input: str = "", home: str | PathLike[str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run the `sol` command, and give its `returncode`, `stdout` and `stderr`.

    It keeps its saves and settings in the folder `home`, or else in a temporary one.
    """
    with _home(home):
        return subprocess.run(
            [sys.executable, "-m", "sol_solitaire", *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )


@contextmanager
def open_prompt(
    game: str | PathLike[str] | Game,
    seed: int = 1,
    opening: Position | None = None,
    *,
    home: str | PathLike[str] | None = None,
) -> Iterator[Seat]:
    """Start a person's play with no terminal, and give the `Seat` at which to enter lines.

    Auto-play, saving and every installed plugin work as usual. If a plugin's hook fails, the error
    is raised at the end of the `with` block. `home` is as for `run_sol`.
    """
    play = Play(game if isinstance(game, Game) else load_game(game), seed, opening)
    known = len(plugins().faults)
    with _home(home):
        session = InteractiveSession(Recorder(play), Display())
        seat = Seat(session, session.plays.current.save())
        try:
            with patch("gc.freeze"):  # The process is the tester's, and not sol's to tune.
                seat.warm_up()
            yield seat
            session.leave()
        finally:
            session.plays.current.close()
    for fault in plugins().faults[known:]:
        raise fault


@contextmanager
def _home(folder: str | PathLike[str] | None) -> Iterator[None]:
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as empty,
        patch.dict(os.environ, SOL_HOME=os.fspath(folder or empty)),
    ):
        yield
