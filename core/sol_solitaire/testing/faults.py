"""A check that failed, cut down to a short move file that shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from sol_solitaire.model.errors import MoveError
from sol_solitaire.model.moves import Move
from sol_solitaire.play import Play
from sol_solitaire.testing.checks import BreachError, Check, CrashError
from sol_solitaire.text.movefile import move_file

_SHRINKING_TRIES = 300
_NO_CRASH = "The game's code raises no exception."


class ConformanceError(AssertionError):
    """A game broke one of the kit's checks. `move_file` leads to the fault."""

    def __init__(self, promise: str, cause: str, move_file: str) -> None:
        super().__init__(f"Not true: {promise}\nBecause {cause}\nTo see it:\n\n{move_file}")
        self.promise, self.cause, self.move_file = promise, cause, move_file


class Fault(NamedTuple):
    """A check, what it found, and the play at whose end it found that."""

    check: Check
    breach: BreachError
    play: Play

    def error(self) -> ConformanceError:
        """The fault as it is reported."""
        check, breach, play = self
        moves = [*play.moves, *filter(None, [breach.move])]
        file = move_file(play.game, play.opening, moves, play.seed)
        if isinstance(breach, CrashError):
            # These have a replay list the moves and draw the board, as the check did.
            error = ConformanceError(
                _NO_CRASH, str(breach), file + ("moves\nlook\n" if not breach.move else "")
            )
        else:
            error = ConformanceError(check.__doc__ or "", str(breach), file)
        error.__cause__ = breach.__cause__
        return error


def first_fault(play: Play, checks: Sequence[Check]) -> Fault | None:
    """The first of the checks that the play fails."""
    for check in checks:
        try:
            check(play)
        except BreachError as breach:
            return Fault(check, breach, play)
        except Exception as error:
            return Fault(check, CrashError(error), play)
    return None


def shortened(fault: Fault) -> Fault:
    """Leave out ever smaller stretches of moves, for as long as the same check still fails."""
    fault = _fault_along(fault, fault.play.moves, early=True) or fault
    tries, stretch = 0, len(fault.play.turns)
    while stretch and tries < _SHRINKING_TRIES:
        moves = fault.play.moves
        for start in range(0, len(moves), stretch):
            tries += 1
            if shorter := _fault_along(fault, moves[:start] + moves[start + stretch :]):
                fault = shorter
                break
        else:
            stretch //= 2
    return fault


def _fault_along(fault: Fault, moves: Sequence[Move], *, early: bool = False) -> Fault | None:
    play = Play(fault.play.game, fault.play.seed, fault.play.opening)
    for move in moves:
        if early and (found := first_fault(play, [fault.check])):
            return found
        try:
            play.move(move)
        except MoveError:
            continue
        except Exception:
            break
    return first_fault(play, [fault.check])
