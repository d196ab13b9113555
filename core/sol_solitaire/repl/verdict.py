"""Whether a play can still be won, worked out in another process so that no key waits for it."""

import io
import os
import signal
import sys
import threading
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue

from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.hooktypes import Verdict
from sol_solitaire.rules.game import Game

_SECONDS = 15
_POLL_SECONDS = 0.05
_LOWEST_PRIORITY = 19


class LiveVerdict:
    """Only the latest position is worked on. The search for an earlier one is stopped."""

    def __init__(self) -> None:
        self._known: dict[tuple[Game, Position], Verdict] = {}
        self._asked: tuple[Game, Position] | None = None
        self._questions: SimpleQueue[tuple[Game, Position] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def of(self, play: Play) -> Verdict | None:
        """The verdict on the play's position, or None while it is being worked out."""
        question = play.game, play.position
        if question not in self._known and question != self._asked:
            if play.turns and self._known.get((play.game, play.turns[-1].before)) == "unwinnable":
                self._known[question] = "unwinnable"
            else:
                self._asked = question
                self._questions.put(question)
        return self._known.get(question)

    def close(self) -> None:
        """Stop any search."""
        self._questions.put(None)
        self._thread.join()

    def _work(self) -> None:
        while question := self._questions.get():
            if self._questions.empty():
                try:
                    self._search(question)
                except Exception:  # A game that cannot be sent, or a search that has crashed.
                    self._known[question] = "unknown"

    def _search(self, question: tuple[Game, Position]) -> None:
        context = get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_answer, args=(*question, theirs), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                while self._questions.empty():
                    if wait([ours], _POLL_SECONDS):
                        self._known[question] = ours.recv()
                        return
            finally:
                process.kill()
                process.join()


def _answer(game: Game, position: Position, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_LOWEST_PRIORITY)
    sys.stdout = sys.stderr = io.StringIO()  # The screen belongs to the view.
    pipe.send(advice.solve(game, position, _SECONDS).verdict)


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
