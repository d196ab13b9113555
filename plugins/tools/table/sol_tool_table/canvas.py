"""A grid of characters, each with its ink and with what a click on it means."""

import re
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

Ink = str
"""The parameters of a terminal's SGR escape code."""
Row = tuple[tuple[str, ...], tuple[Ink, ...]]
_NARROW = re.compile("[ -~\u2022\u2026\u2500-\u25ef\u2660-\u2667]*")


class Spot(NamedTuple):
    """A card, as its pile and the number of cards from it to the top. An empty place has 0."""

    pile: str
    size: int


Target = Spot | str | None
"""What was clicked: a card or a place, a key that stands for a line, or the cloth."""


class Canvas:
    """Whatever is put outside it is dropped, and what is put later lies on top."""

    def __init__(self, width: int, height: int, ink: Ink = "") -> None:
        self.width, self.height = width, height
        self._letters = [[" "] * width for _ in range(height)]
        self._inks = [[ink] * width for _ in range(height)]
        self._targets: list[list[Target]] = [[None] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, ink: Ink, target: Target = None) -> None:
        """Write some text, from a place towards the right."""
        if 0 <= y < self.height and 0 <= x < self.width:
            cells = (text if _NARROW.fullmatch(text) else _in_cells(text))[: self.width - x]
            place = slice(x, x + len(cells))
            self._letters[y][place] = cells
            self._inks[y][place] = [ink] * len(cells)
            self._targets[y][place] = [target] * len(cells)

    def target(self, x: int, y: int) -> Target:
        """What a click there means."""
        return self._targets[y][x] if 0 <= y < self.height and 0 <= x < self.width else None

    def row(self, y: int) -> Row:
        """A row's letters, and the ink of each."""
        return tuple(self._letters[y]), tuple(self._inks[y])

    def lines(self) -> list[str]:
        """Each row, with escape codes."""
        rows = (groupby(zip(*self.row(y), strict=True), itemgetter(1)) for y in range(self.height))
        return [
            "".join(f"\x1b[0;{ink}m{''.join(map(itemgetter(0), run))}" for ink, run in row)
            + "\x1b[0m"
            for row in rows
        ]


def _in_cells(text: str) -> list[str]:
    """A wide character takes a second cell, and an accent shares that of its letter."""
    from wcwidth import iter_graphemes, width

    return [cell for each in iter_graphemes(text) for cell in [each, ""][: width(each)]]
