"""The window that sol prints to: its size, and how it shows cards."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from termcolor import can_colorize

from sol_solitaire import console
from sol_solitaire.model.cards import Card, Suit
from sol_solitaire.play import Play
from sol_solitaire.storage.settings import Settings
from sol_solitaire.text.board import Frame, draw
from sol_solitaire.text.fitting import wrapped
from sol_solitaire.text.style import Style

_USUAL_SIZE = (80, 24)
_NARROWEST = 20
_MESSAGE_LINES = 2


def is_capable_terminal() -> bool:
    """Whether standard output is a terminal that understands escape codes."""
    return console.is_terminal(sys.stdout) and os.environ.get("TERM") not in ("dumb", "unknown")


@dataclass(frozen=True)
class Screen:
    """With the default settings, this is what a script sees."""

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
            return Style(colour=can_colorize())
        symbol = Suit.SPADES.symbol
        encodable = symbol.encode(sys.stdout.encoding or "ascii", "ignore") != b""
        return Style(
            self.settings.symbols and encodable, can_colorize(), self.settings.four_colours
        )

    def changed(self, **settings: Any) -> "Screen":
        """The same screen with some settings changed."""
        return Screen(replace(self.settings, **settings))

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
        """Print lines, with their cards in this screen's style."""
        if text := "".join(f"{line}\n" for line in lines):
            console.write(self.style(text, marked))
