"""The values that hooks answer with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.model.position import Position
from sol_solitaire.model.proofs import Verdict
from sol_solitaire.rules.game import Game

if TYPE_CHECKING:
    from sol_solitaire.play import Play
    from sol_solitaire.plugins.detours import Detour

Contents = Literal["position", "moves"]
"""What another program's file holds."""

PromptCommand = Callable[["Play", Sequence[str]], "str | Detour"]
"""Given the play and the words typed after its own, it returns what to say, or a `Detour`."""


@dataclass(frozen=True)
class Solution:
    """What a search found. `moves` win the game, and are empty unless it is winnable."""

    verdict: Verdict
    moves: Sequence[Move] = ()
    states: int = 0
    engine: str = ""
    """The name of the search that ran."""
    engine_note: str = ""
    """If a faster search could not be used, a sentence on why."""


@dataclass(frozen=True)
class Hint:
    """A move and a few words on why, or no move and a sentence on why nothing helps."""

    move: Move | None
    reason: str
    plan: Sequence[Move] = ()
    """The moves that are meant to follow, as far as the cards seen allow."""
    nudge: str = ""
    """A sentence that only says where to look."""


class Appraisal(NamedTuple):
    """What is known of a finished play. A field is None if that could not be told."""

    winnable: bool | None = None
    """Whether the deal could be won."""
    par: int | None = None
    """The moves that a solver takes to win it."""
    blunders: int | None = None


class Format(Protocol):
    """Another program's files. A reader raises FileError, or SolError if it has no line.

    It may also have `recognise(text)`, which gives "position", "moves" or None. Its files are then
    read without `--format`.
    """

    name: str

    def read_position(self, game: Game, text: str) -> Position:
        """The position that a board file holds."""

    def write_position(self, game: Game, position: Position) -> str:
        """The board file of a position."""

    def read_moves(self, play: Play, text: str) -> Iterator[tuple[int, Move]]:
        """Each move with its line number. sol makes one on `play` before it asks for the next."""

    def write_moves(self, game: Game, turns: Iterable[Turn]) -> str:
        """The solution file of some moves."""
