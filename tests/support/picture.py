"""The manual's pictures: the real program's screen, as SVG. `make docs` runs this."""

import os
import tempfile
from html import escape
from itertools import groupby

from support import ROOT
from support.table import Table

WIDE, TALL, BORDER = 10, 20, 12
INK, PAPER = "d0d0d0", "1c1c1c"
MOVES = "t7 t2; t7 f1; d; d; d; d; d; w t6; d; w f4; w t1; d; d; w t3; t5 t3; t3 t5 3"
MOVES += "; d" * 4
LOSS = "7 1; d; w 4; d; d; d; w 1; d; w 4; 3 4; d; d; 4 5 3; d; w 5; 6 5; d; d; d; d; w 1; 5 4 5"


# A font would leave gaps between the rows, so these are drawn as paths from a cell's corner.
LINES = {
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
BLOCKS = {"▀": "h10v10h-10z", "▄": "m0 10h10v10h-10z", "█": "h10v20h-10z"}


def drawn(paths, x, y, letter):
    return f"M{x} {y}{paths[letter]}" if letter in paths else ""


def look_of(cell):
    ink = INK if cell.fg == "default" else cell.fg
    paper = PAPER if cell.bg == "default" else cell.bg
    return (*((paper, ink) if cell.reverse else (ink, paper)), cell.bold)


def shapes(screen):
    """Each letter is placed by itself, so that any font keeps the columns."""
    for y in range(screen.lines):
        cells = [(x, screen.buffer[y][x]) for x in range(screen.columns)]
        for (ink, paper, bold), run in groupby(cells, lambda each: look_of(each[1])):
            letters = [(x * WIDE, cell.data) for x, cell in run]
            left, top, width = letters[0][0], y * TALL, len(letters) * WIDE
            yield f'<rect x="{left}" y="{top}" width="{width}" height="{TALL}" fill="#{paper}"/>'
            if lines := "".join(drawn(LINES, x, top, letter) for x, letter in letters):
                yield f'<path d="{lines}" stroke="#{ink}" fill="none" shape-rendering="auto"/>'
            if blocks := "".join(drawn(BLOCKS, x, top, letter) for x, letter in letters):
                yield f'<path d="{blocks}" fill="#{ink}"/>'
            if shown := [(x, each) for x, each in letters if each not in (" ", *LINES, *BLOCKS)]:
                places = " ".join(str(x) for x, _ in shown)
                text, weight = "".join(letter for _, letter in shown), ' font-weight="bold"' * bold
                look = f'fill="#{ink}"{weight}'
                yield f'<text x="{places}" y="{top + 15}" {look}>{escape(text)}</text>'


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
        env = {"SOL_HOME": home, "PYTHONIOENCODING": "utf-8"}
        player = Table("play", "klondike", "--seed", 11, columns=100, rows=36, **env)
        player.ready().type("config auto-play off", MOVES, "h")
        (ROOT / "docs/table.svg").write_text(svg(player.screen), "utf-8")
        player.finish()
        player = Table("play", "klondike", "--seed", 4, columns=100, rows=36, **env)
        player.ready().type(LOSS, "review").shows("by an estimate")
        player.drawn(lambda: "thinking" not in player.row(0))
        (ROOT / "docs/coach.svg").write_text(svg(player.screen), "utf-8")
        player.finish()
