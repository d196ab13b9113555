"""The prompt-toolkit application that fills the terminal, with its keys and signals."""

import os
import re
import signal
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from prompt_toolkit import layout
from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth, create_output

from sol_solitaire.views import Looks
from sol_tool_table.errands import Errands
from sol_tool_table.picture import Picture
from sol_tool_table.terminal import handling

T = TypeVar("T")

_REPORT = re.compile(r"\x1b\[(?:<?\d{1,9};\d{1,9};\d{1,9}[Mm]|M[ -#@-C`a]..)")
"""The reports from a mouse that prompt-toolkit can read."""
_X10_REPORT, _HELD_KEYS = "\x1b[M", 0b11100
_continued = threading.Event()


def application(
    above: Picture, line: Buffer, below: Sequence[Picture], keys: KeyBindings, looks: Looks
) -> Application[Any]:
    """A picture, with the prompt and any bars under it."""
    prompt = layout.Window(layout.BufferControl(line), height=1, get_line_prefix=lambda *_: "> ")
    output = create_output()
    output.enable_cpr = False  # type: ignore[attr-defined]
    depth = ColorDepth.DEPTH_8_BIT if looks.many_colours else ColorDepth.DEPTH_4_BIT
    app: Application[Any] = Application(
        layout.Layout(layout.HSplit([above, prompt, *below]), prompt),
        key_bindings=keys,
        full_screen=True,
        mouse_support=looks.mouse,
        color_depth=depth if looks.colour else ColorDepth.DEPTH_1_BIT,
        include_default_pygments_style=False,
        output=output,
        max_render_postpone_time=None,
    )
    # Escape should not wait to see whether it starts a sequence of bytes, or one of keys.
    app.ttimeoutlen = app.timeoutlen = 0.05
    if hasattr(signal, "SIGTSTP"):
        keys.add("c-z")(lambda _: run_in_terminal(_suspend))
    (usual,) = load_mouse_bindings().get_bindings_for_keys((Keys.Vt100MouseEvent,))
    keys.add(Keys.Vt100MouseEvent)(partial(_read_the_mouse, usual.handler))
    return app


def run(app: Application[T], errands: Errands | None = None) -> T:
    """Run it so that a fault or a signal restores the terminal, as leaving does."""
    errands, must_end = errands or Errands(), False

    def begin() -> None:
        # prompt-toolkit would print the traceback over the picture, and carry on.
        assert app.loop
        app.loop.set_exception_handler(lambda _, fault: leave(app, fault.get("exception")))
        if must_end:
            leave(app)

    def soon(action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The loop has just closed.
            if loop := app.loop:
                loop.call_soon_threadsafe(action)

    def terminate(*_: object) -> None:
        nonlocal must_end
        must_end = True
        soon(partial(leave, app))

    def redraw() -> None:
        if app.is_running:
            app.renderer.clear()
            app.invalidate()

    handlers: dict[str, Callable[..., object]] = {
        "SIGINT": errands.on_interrupt,
        "SIGTERM": terminate,
        "SIGWINCH": lambda *_: soon(redraw),
        "SIGCONT": lambda *_: _continued.set(),
    }
    with handling(handlers):
        return errands.serve(
            partial(app.run, begin, set_exception_handler=False, handle_sigint=False)
        )


def leave(app: Application[Any], error: BaseException | None = None) -> None:
    """End it, unless it has ended."""
    if not app.is_done:
        app.exit(exception=error) if error else app.exit()


def _suspend() -> None:
    _continued.clear()
    os.kill(0, signal.SIGTSTP)
    # The main thread takes the signal, so this one may run on for a moment before it stops.
    _continued.wait(1)


def _read_the_mouse(usual: Callable[[KeyPressEvent], Any], event: KeyPressEvent) -> Any:
    """prompt-toolkit fails on a report that it does not know, such as X10's Ctrl-click."""
    press = event.key_sequence[-1]
    if press.data.startswith(_X10_REPORT):
        report = press.data.removeprefix(_X10_REPORT)
        press.data = _X10_REPORT + chr(ord(report[0]) & ~_HELD_KEYS) + report[1:]
    return usual(event) if _REPORT.fullmatch(press.data) else NotImplemented
