"""Detours: what a plugin puts on the table in place of the player's game, for a while."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from sol_solitaire.model.moves import Move
    from sol_solitaire.model.proofs import Verdict
    from sol_solitaire.play import Play

_SIGNS = {"winnable": "=", "unknown": "?", "unwinnable": "x"}


@dataclass(frozen=True)
class Key:
    """A key to show: its `name`, its `action`, and the `line` that a click enters, if any."""

    name: str
    action: str
    line: str | None


class Strip(NamedTuple):
    """The verdict on each position of a play, and the `place` of the one that is shown."""

    verdicts: Sequence[Verdict]
    place: int

    def places(self, width: int) -> list[int]:
        """The position that each cell stands for, if there are at most so many cells."""
        count = len(self.verdicts)
        if count <= width:
            return [*range(count)]
        places = [cell * (count - 1) // max(1, width - 1) for cell in range(width)]
        places[min(range(width), key=lambda cell: abs(places[cell] - self.place))] = self.place
        return places

    def in_text(self, width: int) -> str:
        """The strip as one line, with a key to its signs."""
        key = "  = winnable" + "  ? unknown" * ("unknown" in self.verdicts) + "  x lost"
        places = self.places(max(2, width - len(key) - 3))
        signs = ((_SIGNS[self.verdicts[each]], each == self.place) for each in places)
        return "".join(f"[{sign}]" if is_shown else sign for sign, is_shown in signs) + key


class Page(NamedTuple):
    """What a detour shows now, besides the cards."""

    said: Sequence[str]
    keys: Sequence[Key] = ()
    hint: Move | None = None
    """A move to mark as good."""
    mistake: Move | None = None
    """A move to mark as bad."""
    strip: Strip | None = None
    facts: Sequence[str] = ()
    """Words for the title."""
    reveals: bool = False
    """Whether the cards that are hidden are shown, or named."""


class Detour(ABC):
    """Something that takes the place of the player's game for a while, such as a lesson.

    Lines that it does not `take` are carried out on its `play`, which is never saved or counted.
    """

    def __init__(self, name: str, play: Play) -> None:
        self.name, self.play = name, play
        self.auto_plays = False
        """Whether sol makes its usual moves after the player's, and marks a win."""
        self.is_over = False
        self.next_play: Play | None = None
        """The play that the player goes on with, if not the one that they had."""

    @abstractmethod
    def page(self) -> Page:
        """What to show. It is asked at every frame, so it must not wait."""

    def begin(self, for_a_person: bool) -> None:  # noqa: B027
        """Get the first page ready. A script sees no later one unless it sends a line."""

    def take(self, words: Sequence[str]) -> bool:
        """Carry out a command if it is the detour's own, and say whether it was."""
        if is_own := [word.lower() for word in words] == ["close"]:
            self.end()
        return is_own

    def follow(self) -> None:  # noqa: B027
        """Look at the play, which a command that the detour did not take may have changed."""

    def end(self, next_play: Play | None = None) -> None:
        """Be over. sol calls this too, if the player quits or turns to another game."""
        self.is_over, self.next_play = True, next_play
