"""What solvers have proved of one deal's positions, and all that follows from it."""

from collections import defaultdict
from collections.abc import Sequence
from threading import RLock
from typing import Literal, NamedTuple

from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.model.position import Position

Verdict = Literal["winnable", "unwinnable", "unknown"]

# A search may run beside the game. One lock serves all, so that a play can still be copied.
_lock = RLock()


class _Way(NamedTuple):
    """The first step of a win, and how many moves the whole takes at most."""

    move: Move
    after: Position
    length: int


class Proofs:
    """The verdicts that are known in a play.

    A win holds for every position that led to it, and a loss for every one that it led to.
    """

    def __init__(self) -> None:
        self.is_shown = False
        """Whether the player has been shown a win. Hints then follow it."""
        self._ways: dict[Position, _Way] = {}
        self._lost: set[Position] = set()
        self._new_turns: list[Turn] = []
        self._into: defaultdict[Position, dict[Position, Move]] = defaultdict(dict)
        self._out_of: defaultdict[Position, set[Position]] = defaultdict(set)

    def verdict(self, position: Position) -> Verdict:
        """What is known of a position, with no search."""
        self._link()
        if position in self._ways:
            return "winnable"
        return "unwinnable" if position in self._lost else "unknown"

    def win_from(self, position: Position) -> list[Move]:
        """The shortest win that is known from a position, or no moves."""
        self._link()
        moves = []
        while way := self._ways.get(position):
            moves.append(way.move)
            position = way.after
        return moves

    def _add_win(self, path: Sequence[Position], moves: Sequence[Move]) -> None:
        """Remember a win that has been replayed, with each position that it goes through."""
        with _lock:
            for place in reversed(range(len(moves))):
                self._offer(path[place], moves[place], path[place + 1])

    def _add_loss(self, position: Position) -> None:
        with _lock:
            waiting = [position]
            while waiting:
                if (position := waiting.pop()) not in self._lost:
                    self._lost.add(position)
                    waiting += self._out_of.get(position, ())

    def _add_turn(self, turn: Turn) -> None:
        self._new_turns.append(turn)  # Most plays never ask, so the work is put off.

    def _link(self) -> None:
        with _lock:
            while self._new_turns and (self._ways or self._lost):
                before, move, _, after = self._new_turns.pop()
                self._into[after][before] = move
                self._out_of[before].add(after)
                if before in self._lost:
                    self._add_loss(after)
                if after in self._ways:
                    self._offer(before, move, after)

    def _offer(self, position: Position, move: Move, after: Position) -> None:
        waiting = [(position, move, after)]
        while waiting:
            position, move, after = waiting.pop()
            length = 1 + (self._ways[after].length if after in self._ways else 0)
            if position not in self._ways or length < self._ways[position].length:
                self._ways[position] = _Way(move, after, length)
                waiting += ((*each, position) for each in self._into.get(position, {}).items())
