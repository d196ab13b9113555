"""A grid of characters, each with its ink, and the boxes that divide it."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

Ink = str
"""The parameters of a terminal's SGR escape code."""
Row = tuple[tuple[str, ...], tuple[Ink, ...]]
_NARROW = re.compile("[ -~\xd7\u2022\u2026\u2192\u2500-\u25ef\u2660-\u2667]*")


class Box(NamedTuple):
    """A rectangle of characters."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column after it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        """Whether a character is inside it."""
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlap(self, other: "Box") -> int:
        """How many characters are inside both."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def moved(self, across: int, down: int) -> "Box":
        """The same box, elsewhere."""
        return Box(self.x + across, self.y + down, self.width, self.height)


class Canvas:
    """Whatever is put outside it is dropped, and what is put later lies on top."""

    def __init__(self, width: int, height: int, ink: Ink = "") -> None:
        self.width, self.height = width, height
        self._letters = [[" "] * width for _ in range(height)]
        self._inks = [[ink] * width for _ in range(height)]
        self._buttons: list[tuple[Box, str]] = []

    def put(self, x: int, y: int, text: str, ink: Ink | None, button: str | None = None) -> None:
        """Write from a place towards the right. With no ink, take that of the last place."""
        cells = text if _NARROW.fullmatch(text) else _in_cells(text)
        if ink is None and cells and self.width and 0 <= y < self.height:
            ink = self._inks[y][max(0, min(x + len(cells), self.width) - 1)]
        self._write(x, y, cells, [ink or ""] * len(cells))
        if button is not None:
            self._buttons.append((Box(x, y, len(cells), 1), button))

    def copy(self, picture: "Canvas", x: int, y: int, part: Box) -> None:
        """Lay another canvas with its corner at a place, as far as it is within a part of this."""
        columns = slice(part.x - x, part.right - x)
        for row in range(part.y, part.bottom):
            letters, inks = picture._letters[row - y], picture._inks[row - y]
            self._write(part.x, row, letters[columns], inks[columns])

    def button(self, x: int, y: int) -> str | None:
        """What a click there stands for."""
        return next((name for box, name in reversed(self._buttons) if box.holds(x, y)), None)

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

    def _write(self, x: int, y: int, letters: Sequence[str], inks: Sequence[Ink]) -> None:
        start, end = max(x, 0), min(x + len(letters), self.width)
        if 0 <= y < self.height and start < end:
            self._letters[y][start:end] = letters[start - x : end - x]
            self._inks[y][start:end] = inks[start - x : end - x]


def in_half_blocks(pixels: Sequence[str]) -> list[str]:
    """A drawing in `#` and `.`, at two of its rows to a row of the screen."""
    rows = [*pixels, "." * len(pixels[0])]
    return [
        "".join(" ▀▄█"[(a == "#") + 2 * (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]


def _in_cells(text: str) -> list[str]:
    """A wide character takes a second cell, and an accent shares that of its letter."""
    from wcwidth import iter_graphemes, width

    return [cell for each in iter_graphemes(text) for cell in [each, ""][: width(each)]]
