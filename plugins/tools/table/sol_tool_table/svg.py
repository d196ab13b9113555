"""The table as SVG, for a notebook."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from prompt_toolkit.formatted_text import ANSI, to_formatted_text
from prompt_toolkit.styles import Style

from sol_solitaire.views import Looks, Sight
from sol_tool_table.canvas import Box, Canvas
from sol_tool_table.layout import plan_for
from sol_tool_table.painting import Painter
from sol_tool_table.tabletop import Tabletop

_ROOMS = Box(0, 1, 100, 36), Box(0, 1, 160, 60)
_LOOKS = Looks(
    symbols=True,
    colour=True,
    four_colours=False,
    keys=False,
    mouse=False,
    many_colours=True,
    theme="felt",
    one_click=False,
    animation=False,
)
_WIDE, _TALL, _BORDER = 10, 20, 12
INK, PAPER = "d0d0d0", "1c1c1c"

# A font would leave gaps between the rows, so these are drawn as paths from a cell's corner.
_LINES = {
    "─": "m0 10h10",
    "│": "m5 0v20",
    "╌": "m1 10h3m2 0h3",
    "╎": "m5 2v6m0 4v6",
    "╭": "m5 20v-5q0-5 5-5",
    "╮": "m5 20v-5q0-5-5-5",
    "╰": "m5 0v5q0 5 5 5",
    "╯": "m5 0v5q0 5-5 5",
    "░": "l10 10l-10 10m10-20l-10 10l10 10",
}
_BLOCKS = {"▀": "h10v10h-10z", "▄": "m0 10h10v10h-10z", "█": "h10v20h-10z"}


class Cell(NamedTuple):
    """A character on a screen. Its colours are six hexadecimal digits each."""

    letter: str
    ink: str
    paper: str
    is_bold: bool


def picture(sight: Sight, opening: Sight, title: str) -> str | None:
    """The cards under a title; or None, if there are too many piles to draw."""
    for room in _ROOMS:
        if plan := plan_for(opening, room):
            break
    else:
        return None
    painter, top = Painter(_LOOKS), Tabletop(plan, sight.piles, room.bottom)
    canvas = Canvas(room.width, room.bottom, painter.cloth)
    painter.captions(canvas, plan, sight)
    for each in top.laid.values():
        painter.pile(canvas, each, {})
    canvas.put(0, 0, "  ".join([f" {title}", *sight.facts]).ljust(room.width), painter.bar)
    last = max(y for y in range(canvas.height) if {*canvas.row(y)[0]} != {" "})
    return svg([list(_cells(canvas, y)) for y in range(min(last + 2, canvas.height))])


def svg(rows: Sequence[Sequence[Cell]]) -> str:
    """A screen of characters."""
    width, height = len(rows[0]) * _WIDE + 2 * _BORDER, len(rows) * _TALL + 2 * _BORDER
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' width="{width}" font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16.6">',
            f'<rect width="{width}" height="{height}" rx="8" fill="#{PAPER}"/>',
            f'<g transform="translate({_BORDER} {_BORDER})" shape-rendering="crispEdges">',
            *(shape for y, row in enumerate(rows) for shape in _shapes(row, y * _TALL)),
            "</g></svg>\n",
        ]
    )


def _cells(canvas: Canvas, y: int) -> Iterator[Cell]:
    for ink, run in groupby(zip(*canvas.row(y), strict=True), lambda cell: cell[1]):
        style = Style([]).get_attrs_for_style_str(to_formatted_text(ANSI(f"\x1b[{ink}m "))[0][0])
        for letter, _ in run:
            yield Cell(letter, style.color or INK, style.bgcolor or PAPER, bool(style.bold))


def _shapes(row: Sequence[Cell], top: int) -> Iterator[str]:
    """Each letter is placed by itself, so that any font keeps the columns."""
    for (ink, paper, is_bold), run in groupby(enumerate(row), lambda each: each[1][1:]):
        letters = [(x * _WIDE, cell.letter) for x, cell in run]
        left, width = letters[0][0], len(letters) * _WIDE
        yield f'<rect x="{left}" y="{top}" width="{width}" height="{_TALL}" fill="#{paper}"/>'
        if lines := "".join(f"M{x} {top}{_LINES[c]}" for x, c in letters if c in _LINES):
            yield f'<path d="{lines}" stroke="#{ink}" fill="none" shape-rendering="auto"/>'
        if blocks := "".join(f"M{x} {top}{_BLOCKS[c]}" for x, c in letters if c in _BLOCKS):
            yield f'<path d="{blocks}" fill="#{ink}"/>'
        if shown := [(x, c) for x, c in letters if c not in ("", " ", *_LINES, *_BLOCKS)]:
            places, text = " ".join(str(x) for x, _ in shown), "".join(c for _, c in shown)
            look = f'fill="#{ink}"' + ' font-weight="bold"' * is_bold
            yield f'<text x="{places}" y="{top + 15}" {look}>{escape(text)}</text>'
