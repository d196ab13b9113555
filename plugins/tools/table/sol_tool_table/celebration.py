"""What the empty cloth shows once a game is won."""

from sol_solitaire import Suit
from sol_solitaire.views import Looks
from sol_tool_table.canvas import Canvas, Ink
from sol_tool_table.palette import CONFETTI, GOLD, Colour

_BANNER = (
    "##  ##  ####  ##  ##    ##   ##  ####  ##  ##  ##",
    "##  ## ##  ## ##  ##    ##   ## ##  ## ### ##  ##",
    " ####  ##  ## ##  ##    ## # ## ##  ## ######  ##",
    "  ##   ##  ## ##  ##    ####### ##  ## ## ###    ",
    "  ##    ####   ####      ## ##   ####  ##  ##  ##",
)
_SHORT_BANNER = ("Y O U   W O N !",)


def celebrate(canvas: Canvas, rows: range, looks: Looks, cloth: Ink) -> None:
    """A banner among falling suits, in rows that have no card."""

    def ink(colour: Colour) -> Ink:
        return f"{cloth};{colour.text(looks)}" if looks.colour else cloth

    pips = [suit.symbol if looks.symbols else "*" for suit in Suit]
    for y in rows:
        canvas.put(0, y, " " * canvas.width, cloth)
        for x in range(y * y * 7 % 11, canvas.width, 11 + y % 3 * 2):
            canvas.put(x, y, pips[(x + y) % 4], ink(CONFETTI[x * y % 4]))
    fits = len(rows) >= len(_BANNER) and canvas.width > len(_BANNER[0])
    banner = _BANNER if fits else _SHORT_BANNER
    for y, line in zip(rows[(len(rows) - len(banner)) // 2 :], banner, strict=False):
        text = f"  {line}  ".replace("#", "█" if looks.symbols else "#")
        canvas.put(max(0, (canvas.width - len(text)) // 2), y, text, ink(GOLD))
