"""The table of plays. Each has one row, and so at most one result.

Nothing waits long for the database. A row that it cannot take is kept in a file, or failing that in
memory, and counts from there until it can be written.
"""

import atexit
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sol_solitaire import FileError, SolError
from sol_solitaire.tools import Play, data_folder, find_game, game_ids, unmarked_maker, warn
from sol_tool_stats import waiting
from sol_tool_stats.row import Row, plugin_of

FORMAT = 1
_WAIT_SECONDS = 0.1
_PLAYS = """
CREATE TABLE plays (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    seed INTEGER,
    result TEXT,
    date TEXT NOT NULL,
    seconds REAL NOT NULL,
    moves INTEGER NOT NULL,
    score INTEGER,
    lower_is_better INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    undos INTEGER NOT NULL
)
"""
_SIDE_TABLES = (
    "assisted (id TEXT PRIMARY KEY)",
    "begun (id TEXT PRIMARY KEY)",
    "makers (id TEXT PRIMARY KEY, maker TEXT)",
    "dailies (id TEXT PRIMARY KEY, day TEXT, grade TEXT, par INTEGER)",
    # When each play first had each result. No clock gives the order, since one may be set back.
    "events (place INTEGER PRIMARY KEY, id TEXT, result TEXT, date TEXT, UNIQUE (id, result))",
)
"""Apart from `plays`, so that the format stays one that every release reads."""
_FIELDS = Row._fields[: Row._fields.index("assisted")]
_COLUMNS, _VALUES = ", ".join(_FIELDS), ", ".join(f":{name}" for name in _FIELDS)

_PLACE_THE_REST = """
INSERT OR IGNORE INTO events (id, result, date)
SELECT id, coalesce(result, ''), date FROM plays ORDER BY date
"""
_STANDS = (
    "SELECT 1 FROM plays WHERE id = :id AND (result = 'won' OR result = 'lost' AND NOT :begun)"
)
"""A win is final, and a save from before the first move does not take a loss back."""
_WRITE = (
    # A play with no result is as recent as its last move.
    "DELETE FROM events WHERE id = :id AND result = '' AND NOT EXISTS"
    " (SELECT 1 FROM plays WHERE id = :id AND moves = :moves AND undos = :undos)",
    "INSERT OR IGNORE INTO events (id, result, date) VALUES (:id, coalesce(:result, ''), :date)",
    "INSERT OR IGNORE INTO begun SELECT id FROM plays WHERE id = :id AND moves + undos",
    f"INSERT OR REPLACE INTO plays ({_COLUMNS}) VALUES ({_VALUES})",
    "UPDATE plays SET date ="
    " (SELECT date FROM events WHERE id = :id AND result = coalesce(:result, '')) WHERE id = :id",
    "INSERT OR IGNORE INTO assisted SELECT :id WHERE :assisted",
    "INSERT OR IGNORE INTO makers VALUES (:id, :maker)",
    "INSERT OR IGNORE INTO dailies SELECT :id, :day, :grade, :par WHERE :day IS NOT NULL",
)
_READ = f"""
SELECT {", ".join(f"plays.{name}" for name in _FIELDS)},
    plays.id IN assisted, moves + undos > 0 OR plays.id IN begun, maker, day, grade, par
FROM plays
JOIN events ON events.id = plays.id AND events.result = coalesce(plays.result, '')
LEFT JOIN makers ON makers.id = plays.id
LEFT JOIN dailies ON dailies.id = plays.id
WHERE game = coalesce(?, game) ORDER BY place
"""

_in_memory: dict[Path, list[Row]] = {}
"""For each database, the rows that no file could take either."""
_last_change: dict[Path, int | None] = {}
_changes = Counter[Path]()


class UnavailableError(FileError):
    """The database cannot be used now, for a cause that may pass."""


def store(play: Play) -> None:
    """Write the play as it stands, unless it was already won."""
    _in_memory.setdefault(_path(), []).append(Row.of(play))
    flush()


def flush() -> str | None:
    """Get the rows in memory onto the disk. If that cannot be done now, gives the cause."""
    if not (unwritten := _in_memory.get(_path())):
        return None
    changes_by_others()
    try:
        with _writing() as connection:
            in_files = waiting.rows()
            _write(connection, [*in_files.values(), *unwritten])
    except UnavailableError:
        return _set_aside(unwritten)
    except FileError:
        _set_aside(unwritten)
        raise
    _last_change[_path()] = _time_of_change()
    waiting.remove(list(in_files))
    unwritten.clear()
    return None


def rows(game: str | None = None) -> list[Row]:
    """Every play, or those of the games with one id, oldest first."""
    # These are read first, since another copy of sol may move them to the database meanwhile.
    later = [*waiting.rows().values(), *_in_memory.get(_path(), ())]
    with _explained(), closing(sqlite3.connect(":memory:")) as copy:
        if _path().exists():
            _copy_into(copy)
        _write(copy, later)
        return [Row(*values) for values in copy.execute(_READ, [game])]


def rows_like(play: Play) -> list[Row]:
    """The plays of the same game under the same options."""
    variant = Row.of(play).variant
    return [row for row in rows(play.game.id) if row.variant == variant]


def changes_by_others() -> int:
    """A count that goes up whenever another program is found to have written."""
    if _last_change.get(_path()) != (now := _time_of_change()):
        _last_change[_path()] = now
        _changes[_path()] += 1
    return _changes[_path()]


def _time_of_change() -> int | None:
    with suppress(OSError):
        return _path().stat().st_mtime_ns
    return None


def _name_the_makers(connection: sqlite3.Connection) -> None:
    """A row that does not say whose game it was is sol's if no plugin could have had the id.

    Any other goes to the game that has the id now.
    """
    nameless = "FROM plays WHERE id NOT IN (SELECT id FROM makers)"
    for (game,) in connection.execute(f"SELECT DISTINCT game {nameless}").fetchall():
        with suppress(SolError):
            if game in game_ids():
                naming = f"INSERT INTO makers SELECT id, ? {nameless} AND game = ?"
                plugin = None if unmarked_maker(game) else plugin_of(find_game(game))
                connection.execute(naming, [plugin, game])


def _set_aside(unwritten: list[Row]) -> str | None:
    try:
        while unwritten:
            waiting.add(unwritten[0])
            del unwritten[0]
    except OSError as error:
        return error.strerror
    return None


@atexit.register
def _try_a_last_time() -> None:
    with suppress(FileError):
        if _in_memory and (cause := flush()):
            warn(f"Your record could not be brought up to date: {cause}.")


def _write(connection: sqlite3.Connection, new_rows: Iterable[Row]) -> None:
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        cause = f"It has format {version}, which needs a newer sol. It is left as it is."
        raise FileError(str(_path()), None, cause)
    if not version:
        connection.execute(_PLAYS)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
    for table in _SIDE_TABLES:
        connection.execute(f"CREATE TABLE IF NOT EXISTS {table}")
    connection.execute(_PLACE_THE_REST)
    _name_the_makers(connection)
    for row in new_rows:
        if not connection.execute(_STANDS, row._asdict()).fetchone():
            for statement in _WRITE:
                connection.execute(statement, row._asdict())


def _copy_into(copy: sqlite3.Connection) -> None:
    def read(flags: str) -> None:
        uri = f"{_path().absolute().as_uri()}?{flags}"
        with closing(sqlite3.connect(uri, timeout=_WAIT_SECONDS, uri=True)) as database:
            # A backup would wait for its lock without end, so a query takes the lock.
            database.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            database.backup(copy)

    try:
        read("mode=rw")
    except sqlite3.OperationalError:
        read("immutable=1")  # Another program holds the lock, or the file system has none.


def _path() -> Path:
    return data_folder() / "stats.sqlite"


@contextmanager
def _writing() -> Iterator[sqlite3.Connection]:
    with _explained():
        _path().parent.mkdir(parents=True, exist_ok=True)
        with closing(
            sqlite3.connect(_path(), timeout=_WAIT_SECONDS, isolation_level=None)
        ) as connection:
            # A journal that keeps its room lets a row change on a full disk.
            connection.execute("PRAGMA journal_mode = PERSIST")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = f"The record cannot be kept there: {getattr(error, 'strerror', error)}."
        raise UnavailableError(str(_path()), None, cause) from error
    except sqlite3.Error as error:
        cause = f"It is damaged, and is left as it is: {error}. Move it away to start afresh."
        raise FileError(str(_path()), None, cause) from error
