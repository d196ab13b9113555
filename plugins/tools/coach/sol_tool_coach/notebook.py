"""What the coach remembers of a player: their games' appraisals, blunders and puzzles."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from sol_solitaire import FileError, Game, Move, Position, SolError, load_game
from sol_solitaire.tools import Appraisal, data_folder, maker_of, read_move
from sol_tool_coach.lines import position_from, position_record

FORMAT = 1
_WAIT_SECONDS = 1
_FIRST_RETURN, _NEXT_RETURN = timedelta(3), timedelta(2)
_TABLES = (
    "appraisals (play TEXT PRIMARY KEY, stamp TEXT, winnable INTEGER, par INTEGER,"
    " is_studied INTEGER NOT NULL DEFAULT 0, is_judged INTEGER NOT NULL DEFAULT 0)",
    "blunders (id INTEGER PRIMARY KEY, play TEXT, game TEXT, maker TEXT, options TEXT,"
    " position TEXT, move TEXT, due TEXT, UNIQUE (play, position))",
    "attempts (place INTEGER PRIMARY KEY, day TEXT, grade TEXT, is_solved INTEGER)",
)
_APPRAISALS = """
SELECT play, winnable, par, is_judged,
    (SELECT count(*) FROM blunders WHERE blunders.play = appraisals.play)
FROM appraisals
"""


class Blunder(NamedTuple):
    """A move that lost one of the player's games, and where it was made."""

    id: int
    game: Game
    position: Position
    move: Move


class Notebook:
    """The file `coach.sqlite`. Each method raises FileError if that cannot be used."""

    def __init__(self) -> None:
        self._path = data_folder() / "coach.sqlite"

    def appraisals(self) -> dict[str, Appraisal]:
        """What is known of each play, by its id."""
        return {
            play: Appraisal(None if won is None else bool(won), par, count if is_judged else None)
            for play, won, par, is_judged, count in self._read(_APPRAISALS)
        }

    def looked_at(self) -> dict[tuple[str, str], bool]:
        """Whether each play was studied, by its id and a stamp that changes if it goes on."""
        rows = self._read("SELECT play, stamp, is_studied FROM appraisals")
        return {(play, stamp): is_studied for play, stamp, is_studied in rows}

    def add_deal(self, play: str, stamp: str, winnable: bool | None, par: int | None) -> None:
        """Note what a play's deal is like. The play is then still to be studied."""
        self._write(
            "INSERT OR REPLACE INTO appraisals (play, stamp, winnable, par) VALUES (?, ?, ?, ?)",
            (play, stamp, winnable, par),
        )

    def add_study(self, play: str, winnable: bool | None, is_judged: bool) -> None:
        """Note that a play was studied, and whether that told if it had a blunder."""
        self._write(
            "UPDATE appraisals SET is_studied = 1, is_judged = max(is_judged, ?),"
            " winnable = coalesce(?, winnable) WHERE play = ?",
            (is_judged, winnable, play),
        )

    def add_blunder(
        self, play: str, game: Game, position: Position, move: Move, *, returns: bool
    ) -> None:
        """Note a blunder, and whether it is to return as a puzzle."""
        cards = position_record(position)
        due = (date.today() + _FIRST_RETURN).isoformat() if returns else None
        self._write(
            "INSERT OR IGNORE INTO blunders VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (play, game.id, maker_of(game.type), json.dumps(game.options), cards, str(move), due),
        )

    def due_blunders(self, only: Game | None) -> Iterator[Blunder]:
        """Those whose day has come, less any whose game has gone or changed its rules."""
        query = "SELECT id, game, maker, options, position, move FROM blunders WHERE due <= ?"
        rows = self._read(f"{query} ORDER BY due, id", [date.today().isoformat()])
        for id, name, maker, options, cards, move in rows:
            with suppress(SolError, TypeError, ValueError):
                if only is None or only.id == name:
                    game = load_game(name, **json.loads(options))
                    position = position_from(game, cards)
                    if maker_of(game.type) == maker:
                        yield Blunder(id, game, position, read_move(game, position, move))

    def retry(self, blunder: int, *, is_solved: bool) -> None:
        """Put a blunder off for some days, or for good."""
        due = None if is_solved else (date.today() + _NEXT_RETURN).isoformat()
        self._write("UPDATE blunders SET due = ? WHERE id = ?", (due, blunder))

    def add_attempt(self, grade: str, *, is_solved: bool) -> None:
        """Note how a puzzle went."""
        values = date.today().isoformat(), grade, is_solved
        self._write("INSERT INTO attempts VALUES (NULL, ?, ?, ?)", values)

    def attempts(self) -> list[bool]:
        """Whether each puzzle was solved at the first try, the oldest first."""
        return [
            bool(each) for (each,) in self._read("SELECT is_solved FROM attempts ORDER BY place")
        ]

    def _read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._explained():
            if not self._path.exists():
                return []
            with closing(sqlite3.connect(self._path, _WAIT_SECONDS)) as connection:
                return (
                    connection.execute(query, values).fetchall() if self._format(connection) else []
                )

    def _write(self, statement: str, values: Sequence[object]) -> None:
        with self._explained():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, _WAIT_SECONDS)) as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                if not self._format(connection):
                    for table in _TABLES:
                        connection.execute(f"CREATE TABLE {table}")
                    connection.execute(f"PRAGMA user_version = {FORMAT}")
                connection.execute(statement, values)

    def _format(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            cause = f"It has format {version}, which needs a newer sol. It is left as it is."
            raise FileError(str(self._path), None, cause)
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            cause = f"The coach cannot keep its notes there: {getattr(error, 'strerror', error)}."
            raise FileError(str(self._path), None, cause) from error
        except sqlite3.Error as error:
            cause = f"It is damaged, and is left as it is: {error}. Move it away to start afresh."
            raise FileError(str(self._path), None, cause) from error
