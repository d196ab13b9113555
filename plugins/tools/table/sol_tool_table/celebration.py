"""What the empty cloth shows once a game is won."""

from sol_solitaire import Suit
from sol_solitaire.views import Looks
from sol_tool_table.canvas import Canvas, Ink

_BANNER = (
    "##  ##  ####  ##  ##    ##   ##  ####  ##  ##  ##",
    "##  ## ##  ## ##  ##    ##   ## ##  ## ### ##  ##",
    " ####  ##  ## ##  ##    ## # ## ##  ## ######  ##",
    "  ##   ##  ## ##  ##    ####### ##  ## ## ###    ",
    "  ##    ####   ####      ## ##   ####  ##  ##  ##",
)
_SHORT_BANNER = ("Y O U   W O N !",)
_GOLD, _CONFETTI = 220, (231, 203, 220, 117)


def celebrate(canvas: Canvas, rows: range, looks: Looks, cloth: Ink) -> None:
    """A banner among falling suits, in rows that have no card."""

    def ink(colour: int) -> Ink:
        return f"{cloth};38;5;{colour}" if looks.colour else cloth

    pips = [suit.symbol if looks.symbols else "*" for suit in Suit]
    for y in rows:
        canvas.put(0, y, " " * canvas.width, cloth)
        for x in range(y * y * 7 % 11, canvas.width, 11 + y % 3 * 2):
            canvas.put(x, y, pips[(x + y) % 4], ink(_CONFETTI[x * y % 4]))
    fits = len(rows) >= len(_BANNER) and canvas.width > len(_BANNER[0])
    banner = _BANNER if fits else _SHORT_BANNER
    for y, line in zip(rows[(len(rows) - len(banner)) // 2 :], banner, strict=False):
        text = f"  {line}  ".replace("#", "█" if looks.symbols else "#")
        canvas.put(max(0, (canvas.width - len(text)) // 2), y, text, ink(_GOLD))
