"""A play: one person's, or one script's, way through one deal."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from sol_solitaire.model.fairview import FairView
from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.model.position import Pictured, Position
from sol_solitaire.model.proofs import Proofs
from sol_solitaire.model.shuffle import whole_seed
from sol_solitaire.rules.game import Difficulty, Game, Status
from sol_solitaire.text.movefile import is_dealt

if TYPE_CHECKING:
    from datetime import date

Result = Literal["won", "lost"]


class Daily(NamedTuple):
    """The deal of a day. It has a `grade`, and a `par` in moves, if it is proved winnable."""

    day: date
    seed: int
    grade: Difficulty | None = None
    par: int | None = None


def new_id() -> str:
    """An id that no other play has."""
    return os.urandom(8).hex()


def id_of_copy(id: str) -> str:
    """The id for a copy of a play, which starts with the original's."""
    return f"{id.partition('.')[0]}.{new_id()}"


class Play(Pictured):
    """An opening and the moves made from it, with what undo and redo need.

    A move made with `follows=True` belongs to the one before it: they are undone together.
    """

    def __init__(
        self, game: Game, seed: int | None = None, opening: Position | None = None
    ) -> None:
        seed = None if seed is None else whole_seed(seed)
        if opening is None:
            if seed is None:
                raise ValueError("A play needs a seed or an opening.")
            opening = game.deal(seed)
        self.game, self.seed, self.opening = game, seed, opening
        self.id = new_id()
        """Stays the same through saves and restarts, so that a play has one result."""
        self.position = opening
        self.turns: list[Turn] = []
        self.follows: list[bool] = []
        """For each turn, whether it followed from the one before."""
        self.result: Result | None = None
        """`won` is final. `lost` means given up, and lasts until the play is resumed."""
        self.hints = self.undos = 0
        self.assisted = False
        """Whether the solver, the hints or a file had a part in it, so that it sets no best."""
        self.seconds = 0.0
        self.daily: Daily | None = None
        """Which day's deal it is, if it was dealt as one."""
        self.proofs = Proofs()
        """What solvers have proved of its positions."""
        self._undone: list[tuple[Turn, bool]] = []
        self._judged: tuple[Position, Status] | None = None
        self._visits = Counter([opening])
        self._made: dict[tuple[Position, Move], Turn] = {}
        scoring = game.rules.scoring
        self._scores = [scoring.opening(opening)] if scoring else []

    @property
    def moves(self) -> list[Move]:
        """The moves that lead from the opening to the position."""
        return [turn.move for turn in self.turns]

    @property
    def status(self) -> Status:
        """`playing`, `won` or `stuck`."""
        # A view asks several times for each frame.
        if not self._judged or self._judged[0] is not self.position:
            self._judged = self.position, self.game.status(self.position)
        return self._judged[1]

    @property
    def fair_view(self) -> FairView:
        """All that the player sees now. It holds no unseen card."""
        return self.game.fair_view(self.position)

    @property
    def score(self) -> int | None:
        """The score, in a game that keeps one."""
        return self._scores[-1] if self._scores else None

    @property
    def repeats(self) -> int:
        """How often the position has occurred before, on the way from the opening."""
        return self._visits[self.position] - 1

    @cached_property
    def from_seed(self) -> bool:
        """Whether the opening is the seed's own deal, and not a position from elsewhere."""
        return is_dealt(self.game, self.opening, self.seed)

    @property
    def begun(self) -> bool:
        """Whether a move was ever made, even one since undone."""
        return bool(self.turns or self.undos)

    @property
    def can_redo(self) -> bool:
        """Whether anything that was undone can be made again."""
        return bool(self._undone)

    def _redo_order(self) -> list[tuple[Turn, bool]]:
        """The turns that `redo` would make, each with whether it follows from the one before."""
        return self._undone[::-1]

    def visited(self, position: Position) -> bool:
        """Whether a position lies on the way from the opening to here."""
        return position in self._visits

    def positions_shown(self) -> Iterator[Position]:
        """Every position that the player has had since sol started, undone ones included."""
        yield self.opening
        yield from (turn.after for turn in self._made.values())

    def move(self, move: Move, *, follows: bool = False) -> Turn:
        """Make a move. Raises IllegalMoveError and changes nothing if the rules refuse it."""
        # A turn that was made before is shared, so that going round in circles takes no memory.
        turn = self._made.get((self.position, move))
        if turn is None:
            turn = self._made[self.position, move] = self.game.turn(self.position, move)
            self.proofs._add_turn(turn)
        self._advance(turn, follows and bool(self.turns))
        self._undone.clear()
        return turn

    def undo(self) -> list[Turn]:
        """Take back the last move and all that followed from it. Returns them, earliest first."""
        turns: list[Turn] = []
        follows = True
        while follows and self.turns:
            turn, follows = self.turns.pop(), self.follows.pop()
            self._visits[turn.after] -= 1
            if not self._visits[turn.after]:
                del self._visits[turn.after]
            del self._scores[len(self.turns) + 1 :]
            self._undone.append((turn, follows))
            self.position = turn.before
            turns.append(turn)
        self.undos += bool(turns)
        return turns[::-1]

    def redo(self) -> list[Turn]:
        """Make again what the last `undo` took back."""
        turns: list[Turn] = []
        while self._undone and (not turns or self._undone[-1][1]):
            turn, follows = self._undone.pop()
            self._advance(turn, follows)
            turns.append(turn)
        return turns

    def restart(self) -> None:
        """Go back to the opening. It counts as one undo, and `redo` retraces the moves."""
        undos = self.undos + bool(self.turns)
        while self.undo():
            pass
        self.undos = undos

    def _advance(self, turn: Turn, follows: bool) -> None:
        self.turns.append(turn)
        if scoring := self.game.rules.scoring:
            try:
                self._scores.append(scoring.after(self._scores[-1], self.turns))
            except BaseException:
                self.turns.pop()
                raise
        self.follows.append(follows)
        self._visits[turn.after] += 1
        self.position = turn.after
