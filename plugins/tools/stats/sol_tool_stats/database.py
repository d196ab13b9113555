"""The table of plays. Each has one row, and so at most one result."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sol_solitaire import FileError
from sol_solitaire.tools import Play, data_folder

FORMAT = 1
_WAIT_SECONDS = 10
_SCHEMA = """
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
_ASSISTED = "CREATE TABLE IF NOT EXISTS assisted (id TEXT PRIMARY KEY)"
"""A table of its own, so that the format stays one that every release reads."""


class Row(NamedTuple):
    """One play. It has a seed only if it began at that seed's opening."""

    id: str
    game: str
    options: str
    """Those that were not at their defaults."""
    seed: int | None
    result: str | None
    date: str
    seconds: float
    moves: int
    score: int | None
    lower_is_better: bool
    hints: int
    undos: int
    assisted: bool

    @property
    def chosen(self) -> dict[str, str]:
        """Its options, by name."""
        return {name: value for name, _, value in (o.partition("=") for o in self.options.split())}


_COLUMNS = ", ".join(Row._fields[:-1])


def options_of(play: Play) -> str:
    """The play's options, as the table has them."""
    return " ".join(f"{name}={value}" for name, value in play.game.changed_options.items())


def store(play: Play) -> bool:
    """Write the play as it stands, unless it was already won. Says whether it was written."""
    scoring = play.game.rules.scoring
    row = Row(
        id=play.id,
        game=play.game.id,
        options=options_of(play),
        seed=play.seed if play.from_seed else None,
        result=play.result,
        date=datetime.now(UTC).isoformat(timespec="microseconds"),
        seconds=round(play.seconds, 1),
        moves=len(play.turns),
        score=play.score,
        lower_is_better=bool(scoring and scoring.lower_is_better),
        hints=play.hints,
        undos=play.undos,
        assisted=play.assisted,
    )
    marks = ", ".join("?" * len(row[:-1]))
    with _connection(writing=True) as connection:
        written = connection.execute(
            f"INSERT INTO plays ({_COLUMNS}) VALUES ({marks}) ON CONFLICT (id)"
            f" DO UPDATE SET ({_COLUMNS}) = ({marks}) WHERE result IS NOT 'won'",
            row[:-1] * 2,
        ).rowcount
        if written and row.assisted:
            connection.execute(_ASSISTED)
            connection.execute("INSERT OR IGNORE INTO assisted VALUES (?)", [row.id])
        return bool(written)


def rows(game: str | None = None) -> list[Row]:
    """Every play, or one game's, oldest first."""
    if not _path().exists():
        return []
    with _connection(writing=False) as connection:
        if not _format(connection):
            return []
        any_assisted = connection.execute("PRAGMA table_info(assisted)").fetchone()
        assisted = "id IN assisted" if any_assisted else "0"
        query = f"SELECT {_COLUMNS}, {assisted} FROM plays WHERE game = coalesce(?, game)"
        return [Row(*values) for values in connection.execute(f"{query} ORDER BY date", [game])]


def rows_like(play: Play) -> list[Row]:
    """The plays of the same game under the same options."""
    return [row for row in rows(play.game.id) if row.options == options_of(play)]


def _path() -> Path:
    return data_folder() / "stats.sqlite"


def _format(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        cause = f"It has format {version}, which needs a newer sol. It is left as it is."
        raise FileError(str(_path()), None, cause)
    return version


@contextmanager
def _connection(*, writing: bool) -> Iterator[sqlite3.Connection]:
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        with closing(connection):
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if writing and not _format(connection):
                connection.execute(_SCHEMA)
                connection.execute(f"PRAGMA user_version = {FORMAT}")
            yield connection
            connection.execute("COMMIT")
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", error)
        raise FileError(str(path), None, f"The record cannot be kept there: {cause}.") from error
    except sqlite3.Error as error:
        cause = f"It is damaged, and is left as it is: {error}. Move it away to start afresh."
        raise FileError(str(path), None, cause) from error
