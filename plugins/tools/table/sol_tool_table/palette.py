"""The themes' colours, for terminals that have 256 and for those that have only eight."""

from typing import NamedTuple

from sol_solitaire.views import Looks
from sol_tool_table.canvas import Ink


class Colour(NamedTuple):
    """A colour's number among 256, and that of the one among eight that stands in for it."""

    among_many: int
    among_eight: int


class Theme(NamedTuple):
    """The colours of the table. Those from `moved` on are the paper of cards that are marked."""

    cloth: Colour
    on_cloth: Colour
    lost_cloth: Colour
    on_lost_cloth: Colour
    banner: Colour
    back: Colour
    on_back: Colour
    paper: Colour
    covered_paper: Colour
    edge: Colour
    black: Colour
    red: Colour
    green: Colour
    blue: Colour
    joker: Colour
    cursor: Colour
    moved: Colour
    founded: Colour
    found: Colour
    revealed: Colour
    mistaken: Colour
    hinted: Colour
    lit: Colour
    picked: Colour


_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)

BAR, ON_BAR = Colour(235, _BLACK), Colour(253, _WHITE)
LOST_BAR, ON_LOST_BAR = Colour(88, _RED), Colour(231, _WHITE)
VERDICTS = {
    "winnable": Colour(77, _GREEN),
    "unknown": Colour(246, _WHITE),
    "unwinnable": Colour(203, _RED),
}
CONFETTI = Colour(231, _WHITE), Colour(203, _RED), Colour(220, _YELLOW), Colour(117, _CYAN)

_FELT = Theme(
    cloth=Colour(22, _GREEN),
    on_cloth=Colour(151, _BLACK),
    lost_cloth=Colour(238, _BLACK),
    on_lost_cloth=Colour(251, _WHITE),
    banner=Colour(220, _BLACK),
    back=Colour(18, _BLUE),
    on_back=Colour(111, _WHITE),
    paper=Colour(231, _WHITE),
    covered_paper=Colour(253, _WHITE),
    edge=Colour(241, _BLACK),
    black=Colour(16, _BLACK),
    red=Colour(160, _RED),
    green=Colour(28, _GREEN),
    blue=Colour(31, _BLUE),
    joker=Colour(91, _MAGENTA),
    cursor=Colour(127, _MAGENTA),
    moved=Colour(230, _WHITE),
    founded=Colour(194, _WHITE),
    found=Colour(228, _YELLOW),
    revealed=Colour(147, _WHITE),
    mistaken=Colour(217, _MAGENTA),
    hinted=Colour(159, _CYAN),
    lit=Colour(157, _CYAN),
    picked=Colour(221, _YELLOW),
)
_NIGHT = Theme(
    cloth=Colour(233, _BLACK),
    on_cloth=Colour(103, _CYAN),
    lost_cloth=Colour(52, _RED),
    on_lost_cloth=Colour(251, _WHITE),
    banner=Colour(179, _YELLOW),
    back=Colour(17, _BLUE),
    on_back=Colour(104, _WHITE),
    paper=Colour(237, _BLACK),
    covered_paper=Colour(235, _BLACK),
    edge=Colour(248, _WHITE),
    black=Colour(255, _WHITE),
    red=Colour(210, _RED),
    green=Colour(114, _GREEN),
    blue=Colour(117, _CYAN),
    joker=Colour(183, _MAGENTA),
    cursor=Colour(213, _YELLOW),
    moved=Colour(239, _BLACK),
    founded=Colour(22, _BLACK),
    found=Colour(58, _BLUE),
    revealed=Colour(17, _BLACK),
    mistaken=Colour(52, _MAGENTA),
    hinted=Colour(23, _BLUE),
    lit=Colour(22, _BLUE),
    picked=Colour(54, _BLUE),
)
_CONTRAST = _FELT._replace(
    cloth=Colour(16, _BLACK),
    on_cloth=Colour(231, _WHITE),
    lost_cloth=Colour(52, _RED),
    on_lost_cloth=Colour(231, _WHITE),
    banner=Colour(226, _YELLOW),
    back=Colour(19, _BLUE),
    on_back=Colour(231, _WHITE),
    covered_paper=Colour(255, _WHITE),
    edge=Colour(16, _BLACK),
    red=Colour(124, _RED),
    green=Colour(22, _GREEN),
    blue=Colour(24, _BLUE),
    cursor=Colour(90, _MAGENTA),
    found=Colour(226, _YELLOW),
    hinted=Colour(123, _CYAN),
    lit=Colour(120, _CYAN),
    picked=Colour(226, _YELLOW),
)
THEMES = {"felt": _FELT, "night": _NIGHT, "contrast": _CONTRAST}


def ink(looks: Looks, ground: Colour, text: Colour, *, bold: bool = False) -> Ink:
    """With both colours set, a terminal's own light or dark scheme changes nothing."""
    if not looks.colour:
        return "1" if bold else "0"
    if not looks.many_colours:  # Among few colours, bold turns black to grey.
        return f"4{ground.among_eight};3{text.among_eight}"
    return f"48;5;{ground.among_many};38;5;{text.among_many}" + ";1" * bold
