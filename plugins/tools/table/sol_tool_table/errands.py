"""Work for the main thread, while the event loop runs beside it in a thread of its own.

Lines are carried out on the main thread since only there can a signal stop whatever a plugin does.
"""

import _thread
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Errands:
    """The main thread's queue. It does one errand at a time."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._can_be_stopped = False

    def submit(self, errand: Callable[[], T]) -> Future[T]:
        """Have the main thread do something. One that is stopped may give KeyboardInterrupt."""
        self._queue.put((errand, outcome := Future[T]()))
        return outcome

    def serve(self, event_loop: Callable[[], T]) -> T:
        """Do errands until the event loop ends, and give what came of that."""
        ending = Future[T]()

        def run() -> None:
            try:
                ending.set_result(event_loop())
            except BaseException as error:
                ending.set_exception(error)
            self._queue.put(None)
            self.interrupt()

        (beside := threading.Thread(target=run, daemon=True)).start()
        while waiting := self._queue.get():
            self._do(*waiting)
        beside.join()
        return ending.result()

    def interrupt(self) -> None:
        """From the event loop, stop the errand in hand."""
        main = threading.main_thread().ident
        if main and hasattr(signal, "pthread_kill"):
            signal.pthread_kill(main, signal.SIGINT)  # This ends a sleep or a wait too.
        else:
            _thread.interrupt_main()

    def on_interrupt(self, *_: object) -> None:
        """The handler of SIGINT. It raises once in an errand, so a held key cannot stop a save."""
        if self._can_be_stopped:
            self._can_be_stopped = False
            raise KeyboardInterrupt

    def _do(self, errand: Callable[[], T], outcome: Future[T]) -> None:
        try:
            self._can_be_stopped = True
            result = errand()
            self._can_be_stopped = False
        except BaseException as error:
            self._can_be_stopped = False
            outcome.set_exception(error)
        else:
            outcome.set_result(result)
