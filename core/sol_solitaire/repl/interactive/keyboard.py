"""Reading lines with editing, history and completion."""

from collections.abc import Iterable, Iterator
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle

from sol_solitaire.repl.interactive.seat import Seat

_ESCAPE_SECONDS = 0.05


class MovesAndCommands(Completer):
    """Completes what follows the last `;`, to a command or to a legal move."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        typed, found = self._seat.completions(document.text_before_cursor)
        return [Completion(offer, -len(typed)) for offer in found]


def _is_a_shortcut(seat: Seat, name: str) -> bool:
    return not get_app().current_buffer.text and seat.shortcut(name) is not None


def _enter_shortcut(seat: Seat, name: str, event: KeyPressEvent) -> None:
    event.current_buffer.text = seat.shortcut(name) or ""
    event.current_buffer.validate_and_handle()


def edited_lines(seat: Seat, prompt: str) -> Iterator[list[str]]:
    """Lines until Ctrl-D. Ctrl-C or Escape clears the line, and a paste's lines come together."""
    output = create_output()
    # Asking where the cursor is costs a round trip for each move, and only a menu needs it.
    output.enable_cpr = False  # type: ignore[attr-defined]
    keys = KeyBindings()
    # Otherwise the next key would be read with Alt, which drops a digit from a move.
    keys.add("escape", eager=True)(lambda event: event.current_buffer.reset())
    for name in ("Left", "Right", "Up", "Down", "Space", "Tab"):
        is_a_shortcut = Condition(partial(_is_a_shortcut, seat, name))
        keys.add(name.lower(), filter=is_a_shortcut)(partial(_enter_shortcut, seat, name))
    reader: PromptSession[str] = PromptSession(
        prompt,
        completer=MovesAndCommands(seat),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
        reserve_space_for_menu=0,
        include_default_pygments_style=False,
        enable_suspend=True,
        key_bindings=keys,
        output=output,
    )
    reader.app.ttimeoutlen = _ESCAPE_SECONDS
    while True:
        try:
            text = reader.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        pasted = [line for line in text.splitlines() if line.strip()]
        yield pasted or [""]
