"""The prompt under the table: keys and clicks become lines."""

import asyncio
import io
import string
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from sol_solitaire.views import Answer
from sol_tool_table.canvas import Spot, Target
from sol_tool_table.picture import Picture, application, leave, run
from sol_tool_table.scene import Scene

_WATCH_SECONDS, _QUIET_SECONDS, _REFRESH_SECONDS = 0.3, 0.4, 0.5
_NAMED_KEYS = ("enter", "c-j", "tab", "escape", "c-c", "backspace", "up", "down", "left", "right")


class Window:
    """The table, the prompt and the key bar, filling the terminal."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._seat = scene, scene.seat
        self._buffer = Buffer(on_text_insert=self._typed)
        table = Picture(scene.draw, self._click, self._scroll)
        keys = Picture(lambda width, _: scene.key_bar(width), self._click, self._scroll, height=1)
        looks = self._seat.looks
        self._app = application(table, self._buffer, [keys] * looks.keys, self._bindings(), looks)
        self._app.refresh_interval = _REFRESH_SECONDS
        self._watching: asyncio.Task[None] | None = None

    def run(self) -> None:
        """Take keys and clicks until the player leaves, or something fails."""
        run(self._app)

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        on_a_page = Condition(lambda: bool(self._scene.page_rows))
        keys.add("enter")(lambda _: self._accept())
        keys.add("tab")(lambda _: self._complete())
        keys.add("c-c")(lambda _: self._cancel())
        keys.add("escape")(lambda _: self._cancel())
        keys.add("c-d", filter=Condition(lambda: not self._buffer.text))(lambda _: leave(self._app))
        keys.add("up", filter=on_a_page)(lambda _: self._scroll(-1))
        keys.add("down", filter=on_a_page)(lambda _: self._scroll(1))
        keys.add("pageup")(lambda _: self._scroll(-self._scene.page_rows))
        keys.add("pagedown")(lambda _: self._scroll(self._scene.page_rows))
        keys.add("<bracketed-paste>")(self._paste)
        watching = Condition(lambda: self._scene.answer.watching)
        # Clicks are left to the table, since the mouse's mere movements come as keys too.
        for key in (*_NAMED_KEYS, *string.printable.strip(), " "):
            keys.add(key, filter=watching, eager=True)(lambda _: self._stop_watching())
        return keys

    def _typed(self, buffer: Buffer) -> None:
        if self._seat.plays_at_once(buffer.text):
            self._accept()

    def _accept(self) -> None:
        text = self._buffer.text
        self._buffer.reset(append_to_history=True)
        self._enter([line for line in text.splitlines() if line.strip()] or [""])

    def _paste(self, event: KeyPressEvent) -> None:
        self._buffer.insert_text("\n".join(event.data.splitlines()), fire_event=False)

    def _complete(self) -> None:
        typed = self._buffer.document.text_before_cursor
        if not typed and (hint := self._scene.answer.hint):
            self._enter([str(hint)])
            return
        start, offers = self._seat.completions(typed)
        shared = offers[0] if offers else start
        while not all(offer.startswith(shared) for offer in offers):
            shared = shared[:-1]
        self._buffer.insert_text(shared[len(start) :])
        if len(offers) > 1:
            self._scene.tell(Answer(["   ".join(offers)]))

    def _cancel(self) -> None:
        self._buffer.reset()
        self._scene.tell(Answer())

    def _scroll(self, rows: int) -> None:
        self._scene.scrolled += rows

    def _click(self, target: Target) -> None:
        if self._scene.answer.watching:
            self._stop_watching()
            return
        line = self._scene.click(target) if isinstance(target, Spot) else target
        if line is not None:
            self._enter([line])
        elif target is None:
            self._scene.tell(Answer() if self._scene.page_rows else self._scene.answer)

    def _enter(self, lines: Sequence[str]) -> None:
        if self._scene.page_rows and lines == [""]:
            self._cancel()
            return
        if any(map(self._seat.may_be_slow, lines)):
            with self._waiting():
                self._tell(lambda: self._seat.enter(*lines))
        else:
            self._tell(lambda: self._seat.enter(*lines))
        if self._scene.answer.watching:
            self._watching = self._app.create_background_task(self._watch())

    def _tell(self, ask: Callable[[], Answer]) -> None:
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            answer = ask()
        self._scene.tell(replace(answer, said=[*printed.getvalue().splitlines(), *answer.said]))
        if self._seat.over:
            leave(self._app)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        """In its usual mode the terminal turns Ctrl-C into a signal, which stops a search."""
        terminal = sys.stdout
        notice = threading.Timer(
            _QUIET_SECONDS,
            lambda: print("  Working. Ctrl-C stops it.", end="", file=terminal, flush=True),
        )
        notice.start()
        try:
            with self._app.input.cooked_mode():
                yield
        finally:
            notice.cancel()
            notice.join()
            self._app.renderer.clear()  # What was typed meanwhile has been echoed over the table.

    async def _watch(self) -> None:
        while self._scene.answer.watching:
            await asyncio.sleep(_WATCH_SECONDS)
            self._tell(self._seat.watch_next)
            self._app.invalidate()

    def _stop_watching(self) -> None:
        if self._watching:
            self._watching.cancel()
        self._scene.tell(Answer(["Stopped. Play on from here, or type watch again."]))
