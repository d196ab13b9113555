"""The manual's pictures: the real program's screen, as SVG. `make docs` runs this."""

import os
import tempfile

from sol_tool_table import svg as drawing
from support import ROOT
from support.table import Table

MOVES = "t7 t2; t7 f1; d; d; d; d; d; w t6; d; w f4; w t1; d; d; w t3; t5 t3; t3 t5 3"
MOVES += "; d" * 4
LOSS = "7 1; d; w 4; d; d; d; w 1; d; w 4; 3 4; d; d; 4 5 3; d; w 5; 6 5; d; d; d; d; w 1; 5 4 5"


def cell_of(char):
    ink = drawing.INK if char.fg == "default" else char.fg
    paper = drawing.PAPER if char.bg == "default" else char.bg
    return drawing.Cell(char.data, *((paper, ink) if char.reverse else (ink, paper)), char.bold)


def svg(screen):
    rows = (screen.buffer[y] for y in range(screen.lines))
    return drawing.svg([[cell_of(row[x]) for x in range(screen.columns)] for row in rows])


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
