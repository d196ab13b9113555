"""The games that a person has played, for a tool to look back at."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sol_solitaire.console import warn
from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.play import Play, Result
from sol_solitaire.storage import files, saves
from sol_solitaire.storage.saves import Save, is_save
from sol_solitaire.storage.search import Search, summaries
from sol_solitaire.text.plain import quoted

origins: WeakKeyDictionary[Play, tuple[Save, str | None]] = WeakKeyDictionary()
"""The save that each play was read from, with any notice, in case the player goes on with it."""


class PastPlay(NamedTuple):
    """A play that has moves and is saved. `read_play` takes its `save`."""

    save: str
    id: str | None
    game: str
    seed: int | None
    result: Result | None
    move_count: int


def past_plays() -> Iterator[PastPlay]:
    """The saved plays that have moves, finished or not, the latest first."""
    for each in summaries(Search([saves.UNFINISHED, saves.FINISHED]), report=lambda fault: None):
        if each.move_count:
            yield PastPlay(each.id, each.play, each.game, each.seed, each.result, each.move_count)


def find_save_or_text(name: str, advice: str) -> Save | str:
    """The save with a name, or else what a file holds, or else the save with that id."""
    if save := saves.find_named(name):
        return save
    with files.trying("read", name):
        exists = Path(name).exists()
    if exists:
        text = files.read_text(Path(name))
        return Save.parse(text, name) if is_save(text) else text
    if save := saves.find_by_id(name):
        return save
    named = summaries(Search([saves.NAMED], stale=True), report=warn)
    guess = did_you_mean(name, (each.name or "" for each in named))
    raise SolError(f"No save or file is named {quoted(name)}.{guess or advice}")


def restored(save: Save) -> Play:
    """The play in a save, which stays as it is."""
    play, notice = save.restore()
    origins[play] = save, notice
    return play
