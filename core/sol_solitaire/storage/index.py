"""A cache of what the saves hold, so that finding one does not mean reading them all.

The files are the truth. A small shelf is compared with the index at every look. A large one is
compared only when its folder has been changed by something that did not tell the index.
"""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import (
    SQLITE_BUSY,
    SQLITE_CORRUPT,
    SQLITE_ERROR,
    SQLITE_NOTADB,
    Connection,
    Error,
    connect,
)
from typing import Any, NamedTuple
from zlib import crc32

from sol_solitaire.model.errors import FileError
from sol_solitaire.storage import atomic
from sol_solitaire.storage.search import Search, State, Summary

FILE_NAME = "index-1.sqlite"
"""A release that changes the tables takes another name, so that both can share a home."""
SMALL_SHELF = 100

_FIRST_PAGE, _BATCH = 4, 500
_WAIT_SECONDS = 0.5
_COARSEST_CLOCK_NS = 4 * 10**9
_OLD_DRAFT_SECONDS = 60
_OK = ("ok",)
_kept_waiting: set[Path] = set()
"""The folders whose index stayed locked. It may always be, so it is not waited for again."""

# Besides a save's own states. A file that is due is read at the next look, and an unread one only
# when a search gets as far as it.
_DUE, _UNREAD, _DAMAGED = "due", "unread", "damaged"

_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS shelves (shelf TEXT PRIMARY KEY, stamp TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS saves (
    shelf TEXT, file BLOB, prefix BLOB, stamp TEXT, modified INTEGER, state TEXT,
    play TEXT, summary TEXT, PRIMARY KEY (shelf, file)
);
CREATE INDEX IF NOT EXISTS by_state ON saves (shelf, state, modified, file);
CREATE INDEX IF NOT EXISTS by_game ON saves (shelf, state, prefix, modified, file);
CREATE INDEX IF NOT EXISTS by_play ON saves (play, state, modified);
PRAGMA user_version = 1;
COMMIT;
"""
_WON_SINCE = """EXISTS (SELECT 1 FROM saves AS later INDEXED BY by_play
    WHERE later.play = saves.play AND later.state = 'won' AND later.modified > saves.modified)"""


class _Row(NamedTuple):
    shelf: str
    file: bytes
    stamp: str
    state: str
    summary: str | None


class Index:
    """The index of the shelves in a folder. If it cannot be used, one in memory stands in."""

    def __init__(self, root: Path, shelf_of_wins: str) -> None:
        self._root, self._shelf_of_wins = root, shelf_of_wins

    def search(
        self, search: Search, summarise: Callable[[Path], Summary], report: Callable[[str], None]
    ) -> Iterator[Summary]:
        """The saves that are wanted, newest first. A damaged one on the way is reported."""
        given: set[tuple[str, bytes]] = set()
        for on_disk in (True, True, False):
            try:
                with closing(self._connect(on_disk)) as database:
                    reading = _Reading(database, self._root, summarise)
                    reading.catch_up(search.shelves, search.thorough, on_disk)
                    if not search.stale and self._shelf_of_wins not in search.shelves:
                        reading.catch_up([self._shelf_of_wins], False, on_disk)
                    for row in reading.rows(search):
                        if (key := (row.shelf, row.file)) in given:
                            continue
                        if row.state == _DAMAGED:
                            report(reading.faults[key])
                        else:
                            yield _unpacked(row.summary or "")
                        given.add(key)
                return
            except (Error, ValueError, TypeError, AttributeError) as error:
                if not on_disk:
                    raise
                self._note_if_locked(error)
                self._discard_if_damaged(error)

    @contextmanager
    def changing(self, *paths: Path) -> Iterator[None]:
        """Stands round a change to these files, so that their shelves need not be looked over.

        If the index cannot be told, the change goes ahead, and the folder's date gives it away.
        """
        with ExitStack() as stack:
            current: list[Path] = []
            try:
                database = stack.enter_context(closing(self._connect(on_disk=True)))
                database.execute("BEGIN IMMEDIATE")
                current = [f for f in {path.parent for path in paths} if _is_current(database, f)]
            except Error as error:
                self._note_if_locked(error)
            yield
            if current:
                with suppress(Error), database:
                    for folder in current:
                        _record_stamp(database, folder)
                    for path in paths:
                        _note(database, path)

    def mark_dead(self, path: Path) -> None:
        """Remember that a save has no way forward, until its file changes."""
        with suppress(Error), closing(self._connect(on_disk=True)) as database:
            database.execute(
                "UPDATE saves SET state = ? WHERE shelf = ? AND file = ? AND state IN (?, ?)",
                (State.DEAD, *_key(path), State.UNTOUCHED, State.PLAYING),
            )

    def _connect(self, on_disk: bool) -> Connection:
        name = self._root / FILE_NAME if on_disk else ":memory:"
        wait = 0 if self._root in _kept_waiting else _WAIT_SECONDS
        database = connect(name, timeout=wait, isolation_level=None)
        try:
            database.execute("PRAGMA synchronous = OFF")  # A move should not wait for a cache.
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                database.executescript(_SCHEMA)
        except BaseException:
            database.close()
            raise
        return database

    def _note_if_locked(self, error: Exception) -> None:
        if _code_of(error) == SQLITE_BUSY:
            _kept_waiting.add(self._root)

    def _discard_if_damaged(self, error: Exception) -> None:
        if _code_of(error) in (SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR):
            with suppress(OSError):
                (self._root / FILE_NAME).unlink()


class _Reading:
    """One search. No lock is held while files are read, or while the caller has a row."""

    def __init__(
        self, database: Connection, root: Path, summarise: Callable[[Path], Summary]
    ) -> None:
        self._database, self._root, self._summarise = database, root, summarise
        self.faults: dict[tuple[str, bytes], str] = {}

    def catch_up(self, shelves: Sequence[str], thorough: bool, on_disk: bool) -> None:
        """Learn what has changed on some shelves."""
        if thorough and self._database.execute("PRAGMA integrity_check").fetchone() != _OK:
            raise Error("The index is damaged.")
        for shelf in shelves:
            folder = self._root / shelf
            if thorough or not _is_current(self._database, folder):
                _look_over(self._database, folder, on_disk)
        due = f"shelf IN ({_marks(shelves)}) AND state = ?"
        self._read(self._where("by_state", due, [*shelves, _DUE]))

    def rows(self, search: Search) -> Iterator[_Row]:
        """Ever longer pages of what is wanted, each from the newest again."""
        limit = 2**62 if search.thorough else _FIRST_PAGE
        while True:
            page = self._page(search, limit)
            yield from page
            if len(page) < limit:
                return
            limit *= 4

    def _page(self, search: Search, limit: int) -> list[_Row]:
        checked: set[tuple[str, bytes]] = set()
        previous = None
        while True:
            page = self._select(search, limit)
            if page == previous and any(map(self._must_be_read, page)):
                raise Error("The index does not keep what it is told.")
            previous = page
            fresh = [] if search.thorough else [row for row in page if row[:2] not in checked]
            checked.update(row[:2] for row in fresh)
            if changed := [row for row in fresh if _stamp_of(self._path(row)) != row.stamp]:
                with _transaction(self._database):
                    for row in changed:
                        _note(self._database, self._path(row))
            elif unread := [row for row in page if self._must_be_read(row)]:
                self._read(unread)
            else:
                return page

    def _must_be_read(self, row: _Row) -> bool:
        # What could not be read before is tried again, since the cause may have passed.
        return row.state in (_DUE, _UNREAD) or (
            row.state == _DAMAGED and row[:2] not in self.faults
        )

    def _select(self, search: Search, limit: int) -> list[_Row]:
        conditions, values = _conditions(search)
        by = "by_play" if search.play else "by_game" if search.game else "by_state"
        newest = f"ORDER BY modified DESC, file DESC LIMIT {limit}"
        return self._where(by, f"{conditions} {newest}", values)

    def _where(self, by: str, conditions: str, values: Sequence[object]) -> list[_Row]:
        # Left to choose, SQLite may take an index that makes it sort a whole shelf.
        query = f"SELECT {', '.join(_Row._fields)} FROM saves INDEXED BY {by} WHERE {conditions}"
        return list(map(_Row._make, self._database.execute(query, values)))

    def _read(self, rows: Sequence[_Row]) -> None:
        for start in range(0, len(rows), _BATCH):
            learnt = [(row, self._columns(row)) for row in rows[start : start + _BATCH]]
            # The stamp differs if another copy of sol has noted a later change meanwhile.
            this = "WHERE shelf = ? AND file = ? AND stamp IS ?"
            with _transaction(self._database):
                for row, columns in learnt:
                    action = "UPDATE saves SET state = ?, play = ?, summary = ?"
                    action = action if columns else "DELETE FROM saves"
                    if not self._database.execute(f"{action} {this}", columns + row[:3]).rowcount:
                        _note(self._database, self._path(row))

    def _columns(self, row: _Row) -> tuple[str | None, ...]:
        path = self._path(row)
        try:
            summary = self._summarise(path)
        except FileError as error:
            if not _stamp_of(path):
                return ()  # Another copy of sol has just moved it.
            self.faults[row.shelf, row.file] = str(error)
            return _DAMAGED, None, None
        return summary.state, summary.play, _packed(summary)

    def _path(self, row: _Row) -> Path:
        return self._root / row.shelf / os.fsdecode(row.file)


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", SQLITE_CORRUPT) & 0xFF


def _packed(summary: Summary) -> str:
    text = json.dumps(summary)
    return f"{crc32(text.encode())} {text}"  # SQLite does not notice damage within a value.


def _unpacked(packed: str) -> Summary:
    checksum, _, text = packed.partition(" ")
    if int(checksum) != crc32(text.encode()):
        raise Error("The index is damaged.")
    return Summary(*json.loads(text))


def _conditions(search: Search) -> tuple[str, list[Any]]:
    states = [*search.states, _DUE, _UNREAD, _DAMAGED]
    conditions = [f"shelf IN ({_marks(search.shelves)})", f"state IN ({_marks(states)})"]
    values: list[Any] = [*search.shelves, *states]
    if search.game:
        conditions.append("prefix = ?")
        values.append(os.fsencode(search.game))
    if search.play:
        conditions.append("play = ?")
        values.append(search.play)
    for name, value in search.options.items():
        conditions.append("(summary IS NULL OR instr(summary, ?))")
        values.append(json.dumps({name: value})[1:-1])
    if not search.stale:
        conditions.append(f"(state = 'won' OR NOT {_WON_SINCE})")
    return " AND ".join(conditions), values


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


@contextmanager
def _transaction(database: Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def _look_over(database: Connection, folder: Path, on_disk: bool) -> None:
    """Bring the list of a shelf's files up to date."""
    shelf = folder.name
    with _transaction(database):
        known = dict(database.execute("SELECT file, stamp FROM saves WHERE shelf = ?", [shelf]))
        database.execute("DELETE FROM shelves WHERE shelf = ?", [shelf])
        found = _listing(folder) if len(known) <= SMALL_SHELF or not on_disk else None
        if found is None or (on_disk and len(found) > SMALL_SHELF):
            _record_stamp(database, folder)  # First, so that a file which comes meanwhile shows.
            found = _listing(folder)
        database.executemany(
            "DELETE FROM saves WHERE shelf = ? AND file = ?",
            [(shelf, file) for file in known.keys() - found.keys()],
        )
        changed = [file for file, status in found.items() if known.get(file) != _stamp(status)]
        changed.sort(key=lambda file: found[file].st_mtime_ns, reverse=True)
        for place, file in enumerate(changed):
            _insert(database, shelf, file, found[file], _DUE if place < SMALL_SHELF else _UNREAD)


def _listing(folder: Path) -> dict[bytes, os.stat_result]:
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                if entry.name.endswith(".toml"):
                    found[os.fsencode(entry.name)] = entry.stat()
                # The first release drafts on the shelves, and does not lock its drafts.
                elif atomic.is_draft(entry.name) and (
                    time.time() - entry.stat().st_mtime > _OLD_DRAFT_SECONDS
                ):
                    atomic.remove_if_abandoned(Path(entry))
            except OSError:
                continue
    return found


def _note(database: Connection, path: Path) -> None:
    """Take note that a file has come, changed or gone."""
    database.execute("DELETE FROM saves WHERE shelf = ? AND file = ?", _key(path))
    if path.name.endswith(".toml"):
        with suppress(OSError):
            _insert(database, *_key(path), path.stat(), _DUE)


def _insert(
    database: Connection, shelf: str, file: bytes, status: os.stat_result, state: str
) -> None:
    modified = max(-(2**63), min(status.st_mtime_ns, 2**63 - 1))
    database.execute(
        "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)",
        (shelf, file, file.partition(b".")[0], _stamp(status), modified, state),
    )


def _key(path: Path) -> tuple[str, bytes]:
    return path.parent.name, os.fsencode(path.name)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"


def _stamp_of(path: Path) -> str | None:
    with suppress(OSError):
        return _stamp(path.stat())
    return None


def _is_current(database: Connection, folder: Path) -> bool:
    query = "SELECT 1 FROM shelves WHERE shelf = ? AND stamp = ?"
    return bool(database.execute(query, (folder.name, _stamp_of(folder))).fetchall())


def _record_stamp(database: Connection, folder: Path) -> None:
    with suppress(OSError):
        # Dated a little earlier, the folder shows a change even within the same tick of its clock.
        earlier = time.time_ns() - _COARSEST_CLOCK_NS
        os.utime(folder, ns=(earlier, earlier))
        stamp = _stamp(folder.stat())
        database.execute("INSERT OR REPLACE INTO shelves VALUES (?, ?)", (folder.name, stamp))
