"""The prompt under the table: keys and clicks become lines."""

import asyncio
import io
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from sol_solitaire.views import Answer, Direction
from sol_tool_table.application import application, leave, run
from sol_tool_table.errands import Errands
from sol_tool_table.picture import Picture
from sol_tool_table.scene import Scene

_WATCH_SECONDS, _QUIET_SECONDS, _REFRESH_SECONDS = 0.3, 0.2, 0.5
_GRACE_SECONDS, _FRAME_SECONDS = 1, 0.012
_LEAVING = ("q", "quit", "exit")
_ASKING_FOR_HELP = ("help", "?")
_TABLE_HELP = "Drag or click a card, or right-click it home. Or use the arrow keys and Space."
_SHORTCUTS = ("Left", "Right", "Up", "Down", "Space", "Tab", "Esc")
_NOT_PRESSES = {Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.CPRResponse, Keys.Ignore}


class Window:
    """The table, the prompt and the key bar, filling the terminal.

    Keys are taken even while a line is being carried out. What they ask for waits its turn.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene, self._seat = scene, scene.seat
        self._buffer = Buffer(on_text_insert=lambda _: self._on_typing())
        table = Picture(scene.draw, self._click, self._scroll, pointer=self)
        keys = Picture(lambda width, _: scene.key_bar(width), self._click, self._scroll, height=1)
        looks = self._seat.looks
        self._app = application(
            table, self._buffer, ([keys] if looks.keys else []), self._bindings(), looks
        )
        self._app.refresh_interval = _REFRESH_SECONDS
        self._app.after_render += lambda _: self._slide_on()
        self._errands = Errands()
        self._waiting: deque[Callable[[], None]] = deque()
        self._watching: asyncio.TimerHandle | None = None
        self._next_frame: asyncio.TimerHandle | None = None

    def run(self) -> None:
        """Take keys and clicks until the player leaves, or something fails."""
        run(self._app, self._errands)

    @property
    def is_pressing(self) -> bool:
        """Whether the mouse's button went down on the table, and has not come up."""
        return self._scene.hand.is_pressing

    def follow(self, event: MouseEvent) -> bool:
        """Take an event from the mouse, and say whether the table has changed."""
        scene, hand, kind = self._scene, self._scene.hand, event.event_type
        if kind is not MouseEventType.MOUSE_DOWN and not hand.is_pressing:
            return False
        if kind is MouseEventType.MOUSE_MOVE and event.button is not MouseButton.NONE:
            return hand.drag(*event.position)
        if kind is MouseEventType.MOUSE_MOVE:  # The button came up outside the window.
            hand.let_go()
        elif scene.answer.watching or self._seat.paused:
            self._click("")
        elif scene.page_rows and event.position.y >= scene.page_top:
            scene.tell(Answer())
        elif reach := scene.in_reach():
            if kind is MouseEventType.MOUSE_UP:
                self._click(hand.release(*reach, *event.position))
            elif event.button is MouseButton.RIGHT:
                self._click(hand.send_home(*reach, *event.position))
            else:
                hand.press(*reach, *event.position)
        return True

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        on_a_page = Condition(lambda: bool(self._scene.page_rows))
        keys.add("enter")(lambda _: self._accept())
        keys.add("tab")(lambda _: self._complete())
        keys.add("c-c")(lambda _: self._interrupt())
        keys.add("escape", eager=True)(lambda _: self._cancel())
        keys.add("c-d", filter=Condition(lambda: not self._buffer.text))(lambda _: self._quit())
        keys.add("up", filter=on_a_page)(lambda _: self._scroll(-1))
        keys.add("down", filter=on_a_page)(lambda _: self._scroll(1))
        keys.add("pageup")(lambda _: self._scroll(-self._scene.page_rows))
        keys.add("pagedown")(lambda _: self._scroll(self._scene.page_rows))
        keys.add("<bracketed-paste>")(self._paste)
        watching = Condition(lambda: self._scene.answer.watching)
        at_the_cards = Condition(lambda: not self._buffer.text) & ~on_a_page & ~watching
        # Until the cursor shows, Up brings back the last line.
        with_cursor = at_the_cards & Condition(lambda: self._scene.hand.shows_cursor)
        for way in Direction:
            when = with_cursor if way is Direction.UP else at_the_cards
            keys.add(way.name.lower(), filter=when)(partial(self._steer, way))
        keys.add(" ", filter=at_the_cards)(lambda _: self._act())
        for name in _SHORTCUTS:
            is_one = Condition(partial(self._is_a_shortcut, name)) & ~watching
            key = "escape" if name == "Esc" else name.lower()
            keys.add(key, filter=is_one, eager=True)(partial(self._take_shortcut, name))
        # Clicks are left to the table, since the mouse's mere movements come as keys too.
        for key in {*Keys} - _NOT_PRESSES - {Keys.ControlZ}:
            keys.add(key, filter=watching, eager=key != Keys.Any)(lambda _: self._stop_watching())
        return keys

    def _is_a_shortcut(self, name: str) -> bool:
        """Whether a detour has the key, and nothing on the table has more need of it."""
        scene = self._scene
        is_needed = {
            "Esc": scene.page_rows or scene.hand.picked or scene.hand.shows_cursor,
            "Up": scene.page_rows,
            "Down": scene.page_rows,
            "Tab": scene.answer.hint,
        }.get(name)
        return not (is_needed or self._buffer.text) and self._seat.shortcut(name) is not None

    def _take_shortcut(self, name: str, _: KeyPressEvent) -> None:
        def take() -> None:
            if line := self._seat.shortcut(name):
                self._enter([line])

        self._in_turn(take)

    def _in_turn(self, action: Callable[..., None], *arguments: object) -> None:
        if self._scene.is_waiting:
            self._waiting.append(partial(action, *arguments))
        else:
            action(*arguments)

    def _slide_on(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        if self._scene.slides:
            loop = asyncio.get_running_loop()
            self._next_frame = loop.call_later(_FRAME_SECONDS, self._app.invalidate)

    def _steer(self, direction: Direction, _: KeyPressEvent) -> None:
        if reach := self._scene.in_reach():
            self._scene.hand.steer(*reach, direction)

    def _act(self) -> None:
        if self._seat.paused:
            self._click("")
        elif reach := self._scene.in_reach():
            self._click(self._scene.hand.act(*reach))

    def _on_typing(self) -> None:
        self._scene.slides, self._scene.hand.shows_cursor = None, False
        self._play_if_instant()

    def _play_if_instant(self) -> None:
        if self._scene.is_waiting:
            return
        if self._seat.plays_at_once(self._buffer.text):
            self._accept()
        elif reason := self._seat.objection(self._buffer.text):
            self._scene.tell(Answer([reason], refused=True))

    def _accept(self) -> None:
        text = self._buffer.text
        self._buffer.reset(append_to_history=True)
        self._in_turn(self._enter, [line for line in text.splitlines() if line.strip()] or [""])
        self._hurry_if_leaving(text)

    def _quit(self) -> None:
        self._in_turn(leave, self._app)
        self._hurry_if_leaving("quit")

    def _hurry_if_leaving(self, line: str) -> None:
        """A search is not waited for. What is merely slow, such as a new deal, has time to end."""
        if line.strip().lower() in _LEAVING and len(self._waiting) == 1:
            asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._errands.interrupt)

    def _paste(self, event: KeyPressEvent) -> None:
        self._buffer.insert_text("\n".join(event.data.splitlines()), fire_event=False)

    def _complete(self) -> None:
        if typed := self._buffer.document.text_before_cursor:
            self._offer(typed)
        else:
            self._in_turn(self._take_the_hint)

    def _take_the_hint(self) -> None:
        if line := self._scene.answer.hint_line:
            self._enter([line])
        elif not self._buffer.text:
            self._offer("")

    def _offer(self, typed: str) -> None:
        start, offers = self._seat.completions(typed)
        shared = offers[0] if offers else start
        while not all(offer.startswith(shared) for offer in offers):
            shared = shared[:-1]
        self._buffer.insert_text(shared[len(start) :])
        if len(offers) > 1:
            self._scene.tell(Answer(["   ".join(offers)]))

    def _interrupt(self) -> None:
        if self._scene.is_waiting:
            self._waiting.clear()
            self._buffer.reset()
            self._errands.interrupt()
        elif self._buffer.text or not self._scene.answer.refused:  # A held key leaves "Stopped."
            self._cancel()

    def _cancel(self) -> None:
        self._buffer.reset()
        self._scene.hand.shows_cursor &= bool(self._scene.hand.picked)
        if not self._scene.is_waiting:
            self._scene.tell(Answer())

    def _scroll(self, rows: int) -> None:
        self._scene.scrolled += rows

    def _click(self, line: str | None) -> None:
        if self._scene.answer.watching:
            self._stop_watching()
        elif line is not None:
            self._in_turn(self._enter, [line])
            self._hurry_if_leaving(line)

    def _enter(self, lines: Sequence[str]) -> None:
        if self._scene.page_rows and lines == [""]:
            self._scene.tell(Answer())
        else:
            self._ask(partial(self._answer, lines), any(map(self._seat.may_be_slow, lines)))

    def _answer(self, lines: Sequence[str]) -> Answer:
        answer = self._seat.enter(*lines)
        is_help = lines[-1].strip().lower() in _ASKING_FOR_HELP
        return replace(answer, said=[_TABLE_HELP, *answer.said]) if is_help else answer

    def _ask(self, question: Callable[[], Answer], may_be_slow: bool = False) -> None:
        if self._watching:
            self._watching.cancel()
        if may_be_slow:
            self._scene.hold_still()
        outcome = self._errands.submit(partial(_with_what_it_prints, question))
        # Most answers come at once, and the next key should then find them on the table.
        if wait([outcome], _QUIET_SECONDS if may_be_slow else None).done:
            self._tell(outcome)
        else:
            self._scene.tell(Answer(["Working. Ctrl-C stops it."]))
            self._app.create_background_task(self._await(outcome))

    async def _await(self, outcome: Future[Answer]) -> None:
        await asyncio.wait([asyncio.wrap_future(outcome)])
        try:
            self._tell(outcome)
            while self._waiting and not (self._scene.is_waiting or self._app.is_done):
                self._waiting.popleft()()
            self._play_if_instant()
        except BaseException as error:  # A background task's fault would only be printed.
            leave(self._app, error)
        self._app.invalidate()

    def _tell(self, outcome: Future[Answer]) -> None:
        self._scene.go_on()
        self._scene.tell(outcome.result())
        if self._seat.over:
            leave(self._app)
        elif self._scene.answer.watching:
            self._watching = asyncio.get_running_loop().call_later(_WATCH_SECONDS, self._watch)

    def _watch(self) -> None:
        self._ask(self._seat.watch_next)
        self._app.invalidate()

    def _stop_watching(self) -> None:
        if self._watching:
            self._watching.cancel()
        self._scene.tell(Answer(["Stopped. Play on from here, or type watch again."]))


def _with_what_it_prints(question: Callable[[], Answer]) -> Answer:
    try:
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            answer = question()
    except KeyboardInterrupt:
        return Answer(["Stopped."], refused=True)
    return replace(answer, said=[*printed.getvalue().splitlines(), *answer.said])
