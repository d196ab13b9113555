"""The large words that end a game, where they hide no card."""

from collections.abc import Sequence
from itertools import groupby

from sol_solitaire import Suit
from sol_tool_table.canvas import Box, Canvas, in_half_blocks
from sol_tool_table.painting import Painter
from sol_tool_table.palette import CONFETTI, ink

_LETTERS = " !ADEGLMNORSUVWY"
_FONT = (
    ".. # .###. ####. ##### .#### #.... #...# #...# .###. ####. .#### #...# #...# #...# #...#",
    ".. # #...# #...# #.... #.... #.... ##.## ##..# #...# #...# #.... #...# #...# #...# .#.#.",
    ".. # ##### #...# ####. #..## #.... #.#.# #.#.# #...# ####. .###. #...# #...# #.#.# ..#..",
    ".. . #...# #...# #.... #...# #.... #...# #..## #...# #..#. ....# #...# .#.#. ##.## ..#..",
    ".. # #...# ####. ##### .###. ##### #...# #...# .###. #...# ####. .###. ..#.. #...# ..#..",
)


def announce(canvas: Canvas, painter: Painter, words: str, room: Box, cards: Sequence[Box]) -> None:
    """Write the words as large as they can be in the middle columns, if the cards leave room."""
    looks, theme = painter.looks, painter.theme
    for rows in _forms(words, symbols=looks.symbols):
        width = len(rows[0]) + 4
        left = room.x + (room.width - width) // 2
        lines = (Box(left, y, width, 1) for y in range(room.y, room.bottom))
        runs = groupby(lines, lambda line: any(map(line.overlap, cards)))
        free = max(([*run] for is_taken, run in runs if not is_taken), key=len, default=[])
        if width <= room.width and len(rows) <= len(free):
            colour = ink(looks, theme.cloth, theme.banner, bold=True)
            for y, row in enumerate(rows, free[(len(free) - len(rows)) // 2].y):
                canvas.put(left, y, row.center(width), colour)
            return


def scatter_confetti(canvas: Canvas, painter: Painter, room: Box) -> None:
    """Falling suits, for the cloth of a game that is won."""
    looks = painter.looks
    pips = [suit.symbol if looks.symbols else "*" for suit in Suit]
    for y in range(room.y, room.bottom):
        for x in range(y * y * 7 % 11, room.right, 11 + y % 3 * 2):
            colour = ink(looks, painter.theme.cloth, CONFETTI[x * y % 4])
            canvas.put(x, y, pips[(x + y) % 4], colour)


def _forms(words: str, *, symbols: bool) -> list[Sequence[str]]:
    """The largest first."""
    rows = [".".join(row.split()[_LETTERS.index(letter)] for letter in words) for row in _FONT]
    solid = "█" if symbols else "#"
    doubled = [row.replace(".", "  ").replace("#", solid * 2) for row in rows]
    usual = in_half_blocks(rows) if symbols else [row.replace(".", " ") for row in rows]
    return [doubled, usual, [" ".join(words)]]
