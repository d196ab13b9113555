"""The colours of the table, for terminals that have 256 and for those that have only eight."""

from typing import NamedTuple

from sol_solitaire.views import Looks
from sol_tool_table.canvas import Ink


class Colour(NamedTuple):
    """A colour's number among 256, and that of the one among eight that stands in for it."""

    among_many: int
    among_eight: int

    def text(self, looks: Looks) -> Ink:
        """The ink that writes in it."""
        return f"38;5;{self.among_many}" if looks.many_colours else f"3{self.among_eight}"

    def ground(self, looks: Looks) -> Ink:
        """The ink that writes on it."""
        return f"48;5;{self.among_many}" if looks.many_colours else f"4{self.among_eight}"


_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)

CLOTH, ON_CLOTH = Colour(22, _GREEN), Colour(151, _BLACK)
BAR, ON_BAR = Colour(235, _BLACK), Colour(253, _WHITE)
BACK, ON_BACK = Colour(18, _BLUE), Colour(69, _WHITE)
PAPERS = Colour(231, _WHITE), Colour(254, _WHITE), Colour(251, _WHITE)
BLACK, RED = Colour(16, _BLACK), Colour(160, _RED)
GREEN, BLUE = Colour(28, _GREEN), Colour(31, _BLUE)
CREAM, LEMON = Colour(230, _WHITE), Colour(228, _YELLOW)
SKY, GOLD = Colour(159, _CYAN), Colour(220, _YELLOW)
CONFETTI = PAPERS[0], Colour(203, _RED), GOLD, Colour(117, _BLUE)
