"""What came of one line of input."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sol_solitaire.model.cards import Card
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.plugins.hooktypes import Hint


@dataclass(slots=True)
class Reply:
    """What a line did and said. A view, a script and the JSON protocol each show it their way."""

    played: list[Turn] = field(default_factory=list)
    chosen: int = 0
    """How many were played up to the last that the line itself named."""
    said: list[str] = field(default_factory=list)
    error: SolError | None = None
    hint: Hint | None = None
    hinted_line: str = ""
    """What to type to take the hint, which may be a run of deals."""
    has_page: bool = False
    """Whether what it says ends with a detour's page."""
    redraw: bool = False
    """Whether the board should be shown again, though no move was played."""
    ended: bool = False
    """Whether it says that the game is won or lost."""
    marked: frozenset[Card] = frozenset()
    win: Sequence[Move] = ()
    """The moves that `watch` found."""
