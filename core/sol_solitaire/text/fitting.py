"""Fitting text to a window."""

import sys
import textwrap
from collections.abc import Iterable

_USUAL_WIDTH = 80


def columns(text: str) -> int:
    """How wide a terminal shows the text.

    >>> columns("\u591c 1")
    4
    """
    if text.isascii():
        return len(text)  # Importing wcwidth takes a third as long as starting sol.
    from wcwidth import width

    return width(text)


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    """The text broken at spaces only, so that names and paths stay whole."""
    lines = []
    for line in text.split("\n"):
        if columns(line) <= width:
            lines.append(line)
            continue
        lines += textwrap.wrap(
            line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )
    return lines


def flowed(items: Iterable[str], width: int, gap: str = "   ") -> list[str]:
    """Items side by side, on as few lines as the width allows.

    >>> flowed(["f1 AS", "f2 --", "f3 --"], 14)
    ['f1 AS   f2 --', 'f3 --']
    """
    lines: list[str] = []
    for item in items:
        if lines and columns(lines[-1] + gap + item) <= width:
            lines[-1] += gap + item
        else:
            lines += wrapped(item, width, "    ")
    return lines


def tabulated(rows: Iterable[Iterable[object]], *, widest: int = sys.maxsize) -> list[str]:
    """Rows of cells, with the columns lined up. A cell past the `widest` pushes its row along."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [min(max(map(columns, column)), widest) for column in zip(*cells, strict=True)]
    just_too_wide = (
        sum(widths) + len(widths) - 1 <= _USUAL_WIDTH < sum(widths) + 2 * (len(widths) - 1)
    )
    gap = " " if just_too_wide else "  "
    return [gap.join(map(_padded, row, widths)).rstrip() for row in cells]


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - columns(cell))
