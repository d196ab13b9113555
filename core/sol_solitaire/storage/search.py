"""What saves are searched by, and what a search says about each."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from sol_solitaire.play import Result


class State(StrEnum):
    """How a saved play stands."""

    UNTOUCHED = "untouched"
    PLAYING = "playing"
    DEAD = "dead"
    """Not given up, but found to have no way forward."""
    LOST = "lost"
    WON = "won"


UNDECIDED = (State.UNTOUCHED, State.PLAYING, State.DEAD)


class Search(NamedTuple):
    """Which saves are wanted."""

    shelves: Sequence[str]
    states: Sequence[State] = tuple(State)
    game: str | None = None
    options: Mapping[str, str] = {}
    play: str | None = None
    """A play's id. Old files that no search has reached are not read to look for it."""
    stale: bool = False
    """Whether to include copies of a play that has since been won."""
    thorough: bool = False
    """Whether to look at every file, and so notice even one that was rewritten in place."""


class Summary(NamedTuple):
    """A save without its cards and moves."""

    shelf: str
    id: str
    """The file's name without `.toml`."""
    play: str | None
    """The play's id, which its copies share."""
    name: str | None
    game: str
    options: dict[str, str]
    seed: int | None
    result: Result | None
    move_count: int
    begun: bool
    dead: bool

    @property
    def state(self) -> State:
        """How the play stands, as far as its file says."""
        if self.result:
            return State.DEAD if self.dead else State(self.result)
        return State.PLAYING if self.begun else State.UNTOUCHED
