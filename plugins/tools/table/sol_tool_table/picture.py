"""A canvas in a prompt-toolkit application that fills the terminal."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, TypeVar

from prompt_toolkit import layout
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import ANSI, to_formatted_text
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth, create_output

from sol_solitaire.views import Looks
from sol_tool_table.canvas import Canvas, Ink, Row, Target
from sol_tool_table.terminal import handling

T = TypeVar("T")

_SCROLLS = {MouseEventType.SCROLL_UP: -3, MouseEventType.SCROLL_DOWN: 3}


class Picture(layout.Container):
    """A canvas, drawn afresh for whatever room there is.

    It fills the screen's rows itself. A `Window` would measure every character of every frame.
    """

    def __init__(
        self,
        draw: Callable[[int, int], Canvas],
        click: Callable[[Target], None],
        scroll: Callable[[int], None],
        height: int | None = None,
    ) -> None:
        self._draw, self._click, self._scroll = draw, click, scroll
        self._height = layout.to_dimension(height)

    def reset(self) -> None:
        pass

    def get_children(self) -> list[layout.Container]:
        return []

    def preferred_width(self, max_available_width: int) -> layout.Dimension:
        return layout.Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> layout.Dimension:
        return self._height

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        *_: object,
        **__: object,
    ) -> None:
        top, width, height = write_position.ypos, write_position.width, write_position.height
        canvas = self._draw(width, height)
        for y in range(height):
            screen.data_buffer[top + y].update(_cells(canvas.row(y)))
        screen.height = max(screen.height, top + height)
        handler = partial(self._mouse, canvas, top)
        for y in range(top, top + height):
            mouse_handlers.mouse_handlers[y] = defaultdict(lambda: handler)

    def _mouse(self, canvas: Canvas, top: int, event: MouseEvent) -> object:
        if event.event_type is MouseEventType.MOUSE_DOWN:
            self._click(canvas.target(event.position.x, event.position.y - top))
        elif event.event_type in _SCROLLS:
            self._scroll(_SCROLLS[event.event_type])
        else:
            return NotImplemented
        return None


def application(
    above: Picture, line: Buffer, below: Sequence[Picture], keys: KeyBindings, looks: Looks
) -> Application[Any]:
    """A picture, with the prompt and any bars under it."""
    prompt = layout.Window(layout.BufferControl(line), height=1, get_line_prefix=lambda *_: "> ")
    output = create_output()
    output.enable_cpr = False  # type: ignore[attr-defined]
    app: Application[Any] = Application(
        layout.Layout(layout.HSplit([above, prompt, *below]), prompt),
        key_bindings=keys,
        full_screen=True,
        mouse_support=looks.mouse,
        color_depth=ColorDepth.DEPTH_8_BIT if looks.colour else None,
        include_default_pygments_style=False,
        output=output,
        max_render_postpone_time=None,
    )
    app.ttimeoutlen = 0.05  # Escape should not wait to see whether it starts a sequence.
    keys.add("c-z")(lambda _: app.suspend_to_background())
    return app


def run(app: Application[T]) -> T:
    """Run it so that a fault or a signal restores the terminal, as leaving does."""

    def fail_outright() -> None:
        # prompt-toolkit would print the traceback over the picture, and carry on.
        assert app.loop
        app.loop.set_exception_handler(lambda _, fault: leave(app, fault.get("exception")))

    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    def terminate(*_: object) -> None:
        if not app.loop:
            raise KeyboardInterrupt
        app.loop.call_soon_threadsafe(leave, app)

    # asyncio takes Ctrl-C for itself unless a handler is set, and it must stop a search.
    with handling({"SIGINT": interrupt, "SIGTERM": terminate}):
        return app.run(fail_outright, set_exception_handler=False, handle_sigint=False)


def leave(app: Application[Any], error: BaseException | None = None) -> None:
    """End it, unless it has ended."""
    if not app.is_done:
        app.exit(exception=error) if error else app.exit()


@lru_cache(maxsize=512)
def _cells(row: Row) -> dict[int, Char]:
    """Most rows are as they were in the last frame."""
    return dict(enumerate(map(_char, *row)))


@cache
def _char(letter: str, ink: Ink) -> Char:
    return Char(letter, _style(ink))


@cache
def _style(ink: Ink) -> str:
    return to_formatted_text(ANSI(f"\x1b[0;{ink}mx"))[0][0]
