"""The errors that sol raises on purpose. Each message is written for the person who caused it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar


class SolError(Exception):
    """A wrong call, or a file that cannot be used."""

    exit_status = 2


class FileError(SolError):
    """A fault in a file, which reads `FILE:LINE: cause`."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


class RulesError(SolError):
    """A mistake in the way that a game is written."""

    _place: tuple[str, int | None] | None = None
    """The module and the line at which the game returns its rules."""


class MisbehaviourError(RulesError):
    """A game's rules went wrong in play without raising an exception of their own."""


class PositionError(SolError):
    """A position that its game could not hold."""

    def __init__(self, cause: str, pile: str | None = None) -> None:
        super().__init__(cause)
        self.pile = pile


class MoveError(SolError):
    """A move that was not made."""

    exit_status = 1
    kind: ClassVar[str]


class InvalidMoveError(MoveError):
    """The text is not a move, or names a pile that the game lacks."""

    kind = "invalid"


class IllegalMoveError(MoveError):
    """The rules forbid the move. The message is their reason."""

    kind = "illegal"


class AmbiguousMoveError(MoveError):
    """A short form fits several moves, which `choices` lists in canonical form."""

    kind = "ambiguous"

    def __init__(self, message: str, choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.choices = list(choices)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped word: a suggestion, or nothing."""
    from difflib import get_close_matches

    near = get_close_matches(word.lower(), list(known), n=1)
    return f" Did you mean {near[0]}?" if near else ""
