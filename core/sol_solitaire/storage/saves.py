"""Where saves are kept: one for every play, and those that were given a name."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from sol_solitaire.model.errors import FileError
from sol_solitaire.play import Play
from sol_solitaire.storage import files, folders, store
from sol_solitaire.storage.names import checked_name, name_key
from sol_solitaire.storage.savefile import Save, table_of

Report = Callable[[str], None]

UNFINISHED, FINISHED, NAMED = "unfinished", "finished", "named"


def folder(shelf: str) -> Path:
    """The folder for one of the three shelves."""
    return folders.data_folder() / "saves" / shelf


def new_file_name(game: str) -> str:
    """A file name that no other save has."""
    return f"{re.sub('[^a-z0-9-]', '-', game)}.{os.urandom(6).hex()}.toml"


def read(path: Path) -> Save:
    """The save in a file."""
    return Save.parse(files.read_text(path), str(path))


def latest(*shelves: str, game: str | None = None, report: Report) -> Iterator[Save]:
    """Saves, newest first, read only as they are asked for. A damaged one is reported."""
    dated = []
    for shelf in shelves:
        with suppress(OSError):
            for path in folder(shelf).glob(f"{game}.*.toml" if game else "*.toml"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            yield read(path)
        except FileError as error:
            if path.exists():  # Another copy of sol may just have moved it.
                report(str(error))


def unfinished(game: str | None = None, *, report: Report) -> Iterator[Save]:
    """The plays that were neither won nor given up, newest first."""
    return (save for save in latest(UNFINISHED, game=game, report=report) if not save.result)


def find_named(name: str) -> Save | None:
    """The save that has a name."""
    path = _named_path(name)
    with files.trying("read", path):
        return read(path) if path.exists() else None


def save_as(name: str, play: Play) -> Path | None:
    """Store a play under a name. If another play had that name, returns where it is kept now."""
    name = checked_name(name)
    path, kept = _named_path(name), None
    with store.locked(path.parent):
        old = find_named(name)
        if old and old.id != play.id:
            kept = folder(FINISHED) / new_file_name(old.game)
            store.write_toml(kept, store.read_toml(path))
        store.write_toml(path, table_of(play, name))
    return kept


def _named_path(name: str) -> Path:
    from hashlib import sha256

    # Hashed, so that no name can act as a path or be refused by a file system.
    digest = sha256(name_key(name).encode(errors="replace")).hexdigest()
    return folder(NAMED) / f"{digest[:24]}.toml"
