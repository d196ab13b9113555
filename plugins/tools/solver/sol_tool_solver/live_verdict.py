"""Whether a play can still be won, worked out in another process so that no key waits for it."""

import atexit
import io
import os
import signal
import sys
import threading
from functools import cache
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue

from sol_solitaire import Game, Position
from sol_solitaire.tools import Play, Solution, Verdict, remember, solve

_SECONDS = 15
_POLL_SECONDS = 0.05
_LOWEST_PRIORITY = 19
_WORDS = {
    "winnable": "winnable",
    "unwinnable": "not winnable",
    "unknown": "cannot tell",
    None: "thinking",
}


def live_verdict(play: Play) -> str:
    """What is known so far of the play's position, in a word or two."""
    return _WORDS[_searcher().of(play)]


@cache
def _searcher() -> "_Searcher":
    atexit.register((searcher := _Searcher()).close)
    return searcher


class _Searcher:
    """Works on the latest position that it is asked about, and stops work on any earlier one."""

    def __init__(self) -> None:
        self._known: dict[tuple[Game, Position], Solution] = {}
        self._asked: tuple[Game, Position] | None = None
        self._questions: SimpleQueue[tuple[Game, Position] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def of(self, play: Play) -> Verdict | None:
        """The verdict on the play's position, or None while it is being worked out."""
        question = play.game, play.position
        if (verdict := play.proofs.verdict(play.position)) != "unknown":
            return verdict
        if solution := self._known.get(question):
            remember(play, play.position, solution)
            return solution.verdict
        if question != self._asked:
            self._asked = question
            self._questions.put(question)
        return None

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
                    self._known[question] = Solution("unknown")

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
    pipe.send(solve(game, position, _SECONDS))


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
