"""The README's picture: the real program's screen, as SVG. `make docs` runs this."""

import os
import tempfile
from html import escape
from itertools import groupby

from support import ROOT
from support.table import Table

WIDE, TALL, BORDER = 10, 21, 12
INK, PAPER = "d0d0d0", "1c1c1c"
MOVES = "t7 t2; t7 f1; d; d; d; d; d; w t6; d; w f4; w t1; d; d; w t3; t5 t3; t3 t5 3; d; d"


def look_of(cell):
    ink = INK if cell.fg == "default" else cell.fg
    paper = PAPER if cell.bg == "default" else cell.bg
    return (*((paper, ink) if cell.reverse else (ink, paper)), cell.bold, cell.underscore)


def shapes(screen):
    """Each letter is placed by itself, so that any font keeps the columns."""
    for y in range(screen.lines):
        cells = [(x, screen.buffer[y][x]) for x in range(screen.columns)]
        for (ink, paper, bold, edge), run in groupby(cells, lambda each: look_of(each[1])):
            letters = [(x * WIDE, cell.data) for x, cell in run]
            left, top, width = letters[0][0], y * TALL, len(letters) * WIDE
            yield f'<rect x="{left}" y="{top}" width="{width}" height="{TALL}" fill="#{paper}"/>'
            if edge:
                yield f'<path d="M{left} {top + TALL - 1}h{width}" stroke="#{ink}" opacity=".5"/>'
            if shown := [(x, letter) for x, letter in letters if letter != " "]:
                places = " ".join(str(x) for x, _ in shown)
                text, weight = "".join(letter for _, letter in shown), ' font-weight="bold"' * bold
                look = f'fill="#{ink}"{weight}'
                yield f'<text x="{places}" y="{top + 16}" {look}>{escape(text)}</text>'


def svg(screen):
    width, height = screen.columns * WIDE + 2 * BORDER, screen.lines * TALL + 2 * BORDER
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' width="{width}" font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16.6">',
            f'<rect width="{width}" height="{height}" rx="8" fill="#{PAPER}"/>',
            f'<g transform="translate({BORDER} {BORDER})" shape-rendering="crispEdges">',
            *shapes(screen),
            "</g></svg>\n",
        ]
    )


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        player = Table("play", "klondike", "--seed", 11, SOL_HOME=home, PYTHONIOENCODING="utf-8")
        player.ready().type("config auto-play off", MOVES, "h")
        (ROOT / "docs/table.svg").write_text(svg(player.screen), "utf-8")
        player.finish()
