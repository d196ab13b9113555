"""A user's own player, a function or a program, and the conversation with its process."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread, Timer
from typing import Any

import cloudpickle

from sol_solitaire import MoveError, SolError
from sol_solitaire.tools import Play, json_state, read_move
from sol_tool_solver.survey.players import MOST_MOVES, Moves

_HOST = Path(__file__).with_name("bot_host.py")
_LOADING_SECONDS, _ENDING_SECONDS, _IDLE_SECONDS = 120, 1, 30
_LONGEST_ANSWER = 2**22
_MOST_REPEATS = 10


class BotError(Exception):
    """A player's illegal move, crash or hang. The message follows the player's name."""


class _EndedError(BotError):
    """The player's process is gone."""


@dataclass(frozen=True)
class Bot:
    """All that a worker needs to start a player, on this machine or another."""

    name: str
    command: tuple[str, ...] = ()
    target: str = ""
    """`MODULE:FUNCTION`."""
    pickled: bytes = b""
    paths: tuple[str, ...] = ()
    """Where the modules that a pickled function names may be."""
    folder: Path = field(default_factory=Path.cwd)
    """Where its modules are looked for first."""
    sources: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """The modules that it imports from there, by their paths in it."""
    working_folder: Path = field(default_factory=Path.cwd)
    survey: bytes = field(default_factory=lambda: os.urandom(8))
    """It keeps a cluster's worker from using the process of an earlier survey."""

    @staticmethod
    def of_command(line: str) -> "Bot":
        """A program that reads states and prints moves."""
        try:
            words = tuple(shlex.split(line, posix=os.name == "posix"))
        except ValueError as error:
            raise SolError(f'The command "{line}" cannot be read: {error}.') from None
        if not (words and shutil.which(words[0])):
            raise SolError(f'The command "{line}" names no program that is there and executable.')
        return Bot(line, words)

    @staticmethod
    def of_name(name: str) -> "Bot":
        """`MODULE:FUNCTION`, or `FILE.py:FUNCTION`."""
        module, _, function = name.rpartition(":")
        if not module.endswith(".py"):
            return Bot(name, target=name)._tried()
        file = Path(module).absolute()
        return Bot(name, target=f"{file.stem}:{function}", folder=file.parent)._tried()

    @staticmethod
    def of_function(function: Callable[..., object], name: str) -> "Bot":
        """A function of the program that asked for the survey."""
        try:
            pickled = cloudpickle.dumps(function)
        except Exception as error:
            raise SolError(f"The player {name} cannot be sent to a worker: {error}.") from error
        return Bot(name, pickled=pickled, paths=tuple(sys.path))._tried()

    def moves(self, play: Play, seconds: float) -> Moves:
        """Its moves, until it gives up or is going round in circles. Raises BotError."""
        if kept := _take_idle(self):
            try:
                return (yield from self._moves_of(kept, play, seconds))
            except _EndedError:
                if play.turns:  # Otherwise it ended after its last deal, which is no fault.
                    raise
        yield from self._moves_of(_Process(self), play, seconds)

    def _moves_of(self, process: "_Process", play: Play, seconds: float) -> Moves:
        try:
            while play.repeats < _MOST_REPEATS and len(play.turns) < MOST_MOVES:
                text = process.answer(json_state(play), seconds).get("move", "")
                if text is None and not play.turns:
                    raise BotError('it answered None. To give a deal up at once, answer "quit".')
                if text is None or str(text).strip().lower() == "quit":
                    break
                try:
                    yield read_move(play.game, play.position, str(text))
                except MoveError as error:
                    raise BotError(f'it played "{text!s:.60}". {error}') from None
        except BotError:
            process.stop()
            raise
        finally:
            process.keep_a_while()

    def _tried(self) -> "Bot":
        """The same, with its sources. It is loaded once, so that a mistake is told at once."""
        try:
            (process := _Process(self)).stop()
        except BotError as error:
            raise SolError(f"The player {self.name} cannot be loaded: {error}") from None
        files = sorted({Path(file) for file in process.files if file and Path(file).is_file()})
        # A virtual environment may lie in the folder, but nothing there is imported by its path.
        inside = [f.relative_to(self.folder) for f in files if f.is_relative_to(self.folder)]
        own = [f for f in inside if f.suffix == ".py" and all(map(str.isidentifier, f.parts[:-1]))]
        sources = {file.as_posix(): (self.folder / file).read_bytes() for file in own}
        return replace(self, sources=sources)


_idle: dict[Bot, tuple["_Process", Timer]] = {}
"""A process is kept from deal to deal, since a player may take long to load."""


def _take_idle(bot: Bot) -> "_Process | None":
    process, timer = _idle.pop(bot, (None, None))
    if timer:
        timer.cancel()
    return process


class _Process:
    """A running player. A thread does the talking, since either pipe may block for ever."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-B", _HOST, str(os.getpid()), *bot.command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=bot.working_folder if bot.working_folder.is_dir() else None,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            start_new_session=True,
        )
        self._asked: SimpleQueue[bytes] = SimpleQueue()
        self._answered: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._talk, daemon=True).start()
        self.files: list[str | None] = []
        """Those of the modules that it has imported."""
        if bot.command:
            return
        order = {
            "folder": str(bot.folder),
            "sources": {name: b64encode(text).decode() for name, text in bot.sources.items()},
            "paths": bot.paths,
            "target": bot.target,
            "pickled": b64encode(bot.pickled).decode(),
        }
        try:
            self.files = self.answer(order, _LOADING_SECONDS)["files"]
        except BaseException:
            self.stop()
            raise

    def answer(self, question: object, seconds: float) -> dict[str, Any]:
        """The next line that it prints, which is a move as text, or JSON."""
        self._asked.put(json.dumps(question).encode() + b"\n")
        try:
            line = self._answered.get(timeout=seconds).decode("utf-8-sig", "replace")
        except Empty:
            raise BotError(f"it gave no answer in {seconds:g} s.") from None
        if not line:
            raise _EndedError(f"it ended with status {self.stop()}, and gave no answer.")
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"error": cause}:
                    raise BotError(f"{cause}.")
                case {"move": _} | {"files": _} as answer:
                    return dict(answer)
                case str() | None as move:
                    return {"move": move}
        return {"move": line.strip()}

    def keep_a_while(self) -> None:
        """Offer it for the next deal, if it still runs."""

        def end() -> None:
            if process := _take_idle(self._bot):
                process.stop()

        if self._child.poll() is None:
            timer = Timer(_IDLE_SECONDS, end)
            _idle[self._bot], timer.daemon = (self, timer), True
            timer.start()

    def stop(self) -> int:
        """End its input, and then end it and all that it has started. Gives its exit status."""
        if self._child.returncode is None:
            self._asked.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_ENDING_SECONDS)
            if os.name == "posix":
                with suppress(OSError):
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
        return self._child.wait()

    def _talk(self) -> None:
        questions, answers = self._child.stdin, self._child.stdout
        assert questions
        assert answers
        with suppress(OSError), answers, questions:
            for question in iter(self._asked.get, b""):
                with suppress(OSError):  # It may have printed why it ended.
                    questions.write(question)
                    questions.flush()
                self._answered.put(answers.readline(_LONGEST_ANSWER))
