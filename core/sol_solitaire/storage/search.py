"""Searching the shelves of saves, newest first, reading as few files as the search needs."""

import gzip
import json
import os
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sol_solitaire.model.errors import FileError
from sol_solitaire.play import Result
from sol_solitaire.storage import atomic, saves
from sol_solitaire.storage.saves import FINISHED, UNFINISHED, Save

_READ_DIRECTLY = 30
"""So few files are quicker to read than a large cache is."""

Report = Callable[[str], None]


class State(StrEnum):
    """How a saved play stands."""

    UNTOUCHED = "untouched"
    PLAYING = "playing"
    DEAD_END = "dead"
    """Not given up, but found to have no way forward."""
    LOST = "lost"
    WON = "won"


UNDECIDED = (State.UNTOUCHED, State.PLAYING, State.DEAD_END)


class Search(NamedTuple):
    """Which saves are wanted."""

    shelves: Sequence[str]
    states: Sequence[State] = tuple(State)
    game: str | None = None
    options: Mapping[str, str] = {}
    stale: bool = False
    """Whether to include copies of a play that has since been won."""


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
    at_dead_end: bool

    @property
    def state(self) -> State:
        """How the play stands, as far as its file says."""
        if self.at_dead_end and self.result != "won":
            return State.DEAD_END
        if self.result:
            return State(self.result)
        return State.PLAYING if self.begun else State.UNTOUCHED


def summaries(search: Search, *, report: Report) -> Iterator[Summary]:
    """What the saves that are wanted hold, newest first. A damaged one is reported."""
    shelves = {name: _Shelf(name, search.game) for name in (*search.shelves, FINISHED)}
    files = sorted((file for name in search.shelves for file in shelves[name].files), reverse=True)
    wins = _Wins(shelves[FINISHED])
    try:
        for file in files:
            summary = shelves[file.shelf].summary(file, report)
            if not summary or summary.state not in search.states:
                continue
            has_options = search.options.items() <= summary.options.items()
            if has_options and (search.stale or not wins.is_since(file, summary)):
                yield summary
    finally:
        for shelf in shelves.values():
            shelf.store_cache()


def matching(search: Search, *, report: Report) -> Iterator[Save]:
    """The saves that are wanted, newest first, read only as they are asked for."""
    for summary in summaries(search, report=report):
        if save := _read(saves.path_of(summary.shelf, summary.id), report):
            yield save


def unfinished(*, report: Report) -> Iterator[Save]:
    """The plays that were neither won nor given up, newest first."""
    return matching(Search([UNFINISHED], UNDECIDED), report=report)


class _File(NamedTuple):
    modified: int
    name: str
    size: int
    shelf: str


class _Shelf:
    """A folder of saves, with a cache of their summaries by name, date and size."""

    def __init__(self, name: str, game: str | None) -> None:
        self._name, self._folder = name, saves.folder(name)
        self._cache_file = self._folder.with_suffix(".cache")
        self._prefix = f"{game}." if game else ""
        self._asked = 0
        self._new: dict[str, list[Any]] = {}

    @cached_property
    def files(self) -> list[_File]:
        """The files of the game that is wanted, or of every game, newest first."""
        found = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                if entry.name.startswith(self._prefix) and entry.name.endswith(".toml"):
                    try:
                        status = entry.stat()
                    except OSError:
                        continue  # Another copy of sol has just moved it.
                    found.append(_File(status.st_mtime_ns, entry.name, status.st_size, self._name))
        return sorted(found, reverse=True)

    def summary(self, file: _File, report: Report) -> Summary | None:
        """What a file holds, or None if it cannot be read."""
        self._asked += 1
        stamp = [file.modified, file.size]
        known = self._cache.get(file.name, []) if self._asked > _READ_DIRECTLY else []
        if known[:2] == stamp:
            return Summary(*known[2:])
        if not (save := _read(self._folder / file.name, report)):
            return None
        facts = (getattr(save, field) for field in Summary._fields[3:])
        summary = Summary(self._name, file.name.removesuffix(".toml"), save.id, *facts)
        if self._asked > _READ_DIRECTLY:
            self._new[file.name] = [*stamp, *summary]
        return summary

    def store_cache(self) -> None:
        """Keep what was newly read, if the folder allows it."""
        if self._new:
            with suppress(OSError):
                present = set(os.listdir(self._folder))  # noqa: PTH208
                kept = {name: each for name, each in self._cache.items() if name in present}
                text = json.dumps(kept | self._new)
                atomic.write(self._cache_file, gzip.compress(text.encode(), compresslevel=1))

    @cached_property
    def _cache(self) -> dict[str, list[Any]]:
        # It is compressed for the sake of gzip's checksum, which shows any damage.
        with suppress(EOFError, OSError, ValueError, zlib.error):
            return dict(json.loads(gzip.decompress(self._cache_file.read_bytes())))
        return {}


class _Wins:
    """The plays that were won, read from the newest only as far back as they are asked about."""

    def __init__(self, shelf: _Shelf) -> None:
        self._shelf, self._read = shelf, 0
        self._plays: set[str | None] = set()

    def is_since(self, file: _File, summary: Summary) -> bool:
        """Whether a play was won after this copy of it was written. Ask of the newest first."""
        files = self._shelf.files
        while self._read < len(files) and files[self._read].modified > file.modified:
            later = self._shelf.summary(files[self._read], lambda fault: None)
            self._read += 1
            if later and later.result == "won":
                self._plays.add(later.play)
        return summary.play is not None and summary.play in self._plays


def _read(path: Path, report: Report) -> Save | None:
    try:
        return saves.read(path)
    except FileError as error:
        if os.path.lexists(path):  # Another copy of sol may just have moved it.
            report(str(error))
    return None
