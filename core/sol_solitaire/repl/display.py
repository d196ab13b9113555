"""The window that sol prints to: its size, and how it shows cards."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import find_spec
from typing import Any

from termcolor import can_colorize

from sol_solitaire import console
from sol_solitaire.model.cards import Card
from sol_solitaire.play import Play
from sol_solitaire.storage.settings import Settings, Theme
from sol_solitaire.text.board import Frame, draw
from sol_solitaire.text.fitting import wrapped
from sol_solitaire.text.style import Style

_USUAL_SIZE = (80, 24)
_NARROWEST = 20
_MESSAGE_LINES = 2
_FEW_COLOURS, _MANY_COLOURS = 8, 256
_DEPTHS = {
    "DEPTH_1_BIT": 0,
    "DEPTH_4_BIT": _FEW_COLOURS,
    "DEPTH_8_BIT": _MANY_COLOURS,
    "DEPTH_24_BIT": _MANY_COLOURS,
}


def is_capable_terminal() -> bool:
    """Whether standard output is a terminal that understands escape codes."""
    return console.is_terminal(sys.stdout) and os.environ.get("TERM") not in ("dumb", "unknown")


def colours() -> int:
    """How many colours to use on standard output: 0, 8 or 256."""
    forced = os.environ.get("FORCE_COLOR", "").lower()
    if forced in ("0", "false") or not can_colorize():
        return 0
    depth = _DEPTHS.get(os.environ.get("PROMPT_TOOLKIT_COLOR_DEPTH", ""))
    if depth is not None:
        return depth
    if os.environ.get("COLORTERM") or "256" in os.environ.get("TERM", ""):
        return _MANY_COLOURS
    return max(_colours_in_terminfo(), _FEW_COLOURS * bool(forced))


@cache
def _colours_in_terminfo() -> int:
    """A terminal that it does not know is taken for a modern one."""
    if sys.platform == "win32" or not find_spec("_curses"):
        return _MANY_COLOURS
    import curses

    try:
        curses.setupterm(fd=1)
    except curses.error:
        return _MANY_COLOURS
    count = curses.tigetnum("colors")
    return max(each for each in (0, _FEW_COLOURS, _MANY_COLOURS) if each <= max(count, 0))


@dataclass(frozen=True)
class Display:
    """The terminal as a player's settings have it. A script gets the default settings."""

    settings: Settings = field(default_factory=Settings)

    @property
    def spoken(self) -> bool:
        """Whether the player hears words in place of seeing the board."""
        return self.settings.screen_reader

    @property
    def wants_a_view(self) -> bool:
        """Whether the settings and the terminal allow a plugin to take the screen over."""
        return self.settings.table and not self.spoken and is_capable_terminal()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows, asked afresh since a window can be resized."""
        if not console.is_terminal(sys.stdout):
            return _USUAL_SIZE
        columns, rows = shutil.get_terminal_size(_USUAL_SIZE)
        return max(columns, _NARROWEST), rows

    @property
    def style(self) -> Style:
        """As rich as the preferences, the terminal and its encoding all allow."""
        if self.spoken:
            return Style(words=not self.settings.short_names)
        if not console.is_terminal(sys.stdout):
            return Style(colour=bool(colours()))
        # Other encodings have some of the suits, or none of a table's lines.
        symbols = self.settings.symbols and (sys.stdout.encoding or "").lower().startswith("utf")
        return Style(symbols, bool(colours()), self.settings.four_colours)

    def changed(self, **settings: Any) -> "Display":
        """A copy with some settings changed."""
        return Display(replace(self.settings, **settings))

    def frame(self, play: Play) -> Frame:
        """The room that the board has, over a gap, the usual message and the prompt."""
        columns, rows = self.size
        height = rows - _MESSAGE_LINES - 2
        return Frame(
            columns,
            height,
            play.seed if play.from_seed else None,
            len(play.turns),
            play.score,
            (),
            self.settings.marks,
        )

    def board(
        self, play: Play, keys: Sequence[str] = (), message_lines: int = 0, key_line: str = ""
    ) -> list[str]:
        """The board, giving way to a message that is longer than usual."""
        frame = self.frame(play)
        height = frame.height - max(0, message_lines - _MESSAGE_LINES)
        return draw(
            play.game, play.position, replace(frame, keys=keys, height=height, key_line=key_line)
        )

    def fitted(self, lines: Iterable[str]) -> list[str]:
        """Sentences wrapped to the window. A screen reader gets each whole."""
        if self.spoken:
            return list(lines)
        return [part for line in lines for part in wrapped(line, self.size[0])]

    def show(self, lines: Iterable[str], marked: Collection[Card] = ()) -> None:
        """Print lines, with their cards in this display's style."""
        if text := "".join(f"{line}\n" for line in lines):
            console.write(self.style(text, marked))


@dataclass(frozen=True)
class Looks:
    """The player's settings, as far as the terminal allows them."""

    symbols: bool
    colour: bool
    four_colours: bool
    keys: bool
    mouse: bool
    many_colours: bool
    """Whether there are 256 colours, and not only the basic eight."""
    theme: Theme
    one_click: bool
    animation: bool


def looks_of(display: Display) -> Looks:
    """What a screen allows."""
    style, settings = display.style, display.settings
    return Looks(
        style.symbols,
        style.colour,
        style.four_colours,
        settings.keys,
        settings.mouse,
        colours() == _MANY_COLOURS,
        settings.theme,
        settings.one_click,
        settings.animation,
    )
