"""A canvas as a part of a prompt-toolkit layout."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, Protocol

from prompt_toolkit import layout
from prompt_toolkit.formatted_text import ANSI, to_formatted_text
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from sol_tool_table.canvas import Canvas, Ink, Row

_SCROLLS = {MouseEventType.SCROLL_UP: -3, MouseEventType.SCROLL_DOWN: 3}


class Pointer(Protocol):
    """What follows the mouse, where it is not on a button."""

    @property
    def is_pressing(self) -> bool:
        """Whether it must have the mouse even outside the picture."""

    def follow(self, event: MouseEvent) -> bool:
        """Take an event, and say whether the picture has changed."""


class Picture(layout.Container):
    """A canvas, drawn afresh for whatever room there is.

    It fills the screen's rows itself. A `Window` would measure every character of every frame.
    """

    def __init__(
        self,
        draw: Callable[[int, int], Canvas],
        click: Callable[[str], None],
        scroll: Callable[[int], None],
        height: int | None = None,
        pointer: Pointer | None = None,
    ) -> None:
        self._draw, self._click, self._scroll, self._pointer = draw, click, scroll, pointer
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
        handlers = defaultdict[int, Callable[[MouseEvent], Any]](lambda: handler)

        def take(rows: range) -> None:
            mouse_handlers.mouse_handlers.update(dict.fromkeys(rows, handlers))

        take(range(top, top + height))
        if self._pointer and self._pointer.is_pressing:  # This runs after the other parts' turns.
            screen.draw_with_z_index(1, lambda: take(range(screen.height)))

    def _mouse(self, canvas: Canvas, top: int, event: MouseEvent) -> object:
        is_press = event.event_type is MouseEventType.MOUSE_DOWN
        button = canvas.button(event.position.x, event.position.y - top) if is_press else None
        if button is not None:
            self._click(button)
        elif event.event_type in _SCROLLS:
            self._scroll(_SCROLLS[event.event_type])
        elif not (self._pointer and self._pointer.follow(event)):
            return NotImplemented
        return None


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
