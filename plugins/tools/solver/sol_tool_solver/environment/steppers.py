"""A position that actions change: in the kernel where that can run it, and else by `Game`."""

from collections.abc import Sequence
from typing import Protocol

from sol_solitaire import Game, Move, Position, pack
from sol_tool_solver.dispatch import encoding_of
from sol_tool_solver.kernel.codes import UNLIMITED, UNSEEN
from sol_tool_solver.kernel.encoding import code_of, decoded, encoded, piles_mask


class Stepper(Protocol):
    """See the kernel's `Stepper`."""

    def play(self, action: int) -> None: ...
    def facts(self) -> tuple[int, int, bool]: ...
    def mask(self) -> bytearray: ...
    def seen(self) -> bytearray: ...


class GeneralStepper:
    """The same by `Game`, which is far slower."""

    def __init__(self, game: Game, actions: Sequence[Move]) -> None:
        self._game, self._actions = game, actions
        self._numbers = {move: number for number, move in enumerate(actions)}

    def start(self, position: Position) -> Stepper:
        self.position = position
        return self

    def play(self, action: int) -> None:
        self.position = self._game.play(self.position, self._actions[action])

    def facts(self) -> tuple[int, int, bool]:
        game, position = self._game, self.position
        redeals = UNLIMITED if position.redeals is None else position.redeals
        return redeals, game.progress(position), game.is_won(position)

    def mask(self) -> bytearray:
        legal = bytearray(len(self._actions))
        for move in self._game.moves(self.position):
            legal[self._numbers[move]] = 1
        return legal

    def seen(self) -> bytearray:
        game, rows = self._game, bytearray()
        for pile, cards in zip(game.piles, self.position.cards, strict=True):
            row = bytes(code_of(c) + 1 if c.face_up else UNSEEN for c in pile.kind.seen(cards))
            rows += row.ljust(len(game.rules.pack), b"\0")
        return rows


class KernelStepper:
    """The way in to the kernel's stepper, and out."""

    def __init__(self, game: Game, actions: Sequence[Move]) -> None:
        from sol_tool_solver.kernel import joined

        encoding, two = encoding_of(game), pack()[:2]
        squared = piles_mask(pile for pile in game.piles if pile.kind.seen(two) != two)
        codes = list(map(encoding.code_of_move, actions))
        self._game = game
        self._inner = joined.Stepper(encoding, codes, squared, len(game.rules.pack))

    def start(self, position: Position) -> Stepper:
        self._inner.load(encoded(position))
        return self._inner

    @property
    def position(self) -> Position:
        return decoded(self._game, self._inner.encoded())
