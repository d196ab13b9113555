"""Rows that the database could not take yet, each in a file of its own, which needs no lock."""

import json
import os
from contextlib import suppress
from pathlib import Path

from sol_solitaire.tools import data_folder
from sol_tool_stats.row import Row


def rows() -> dict[Path, Row]:
    """The rows that are waiting, oldest first."""
    return {path: row for path in _files() if (row := _read(path))}


def add(row: Row) -> None:
    """Put a row after the rest, in place of the last if that says less. Raises OSError."""
    last = _files()[-1:]
    place = int(last[0].name.partition("-")[0]) + 1 if last else 0
    path = _folder() / f"{place:09}-{os.urandom(4).hex()}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("x", encoding="utf-8") as file:
            json.dump(row._asdict(), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if last and (old := _read(last[0])) and _outdates(row, old):
        remove(last)


def remove(paths: list[Path]) -> None:
    """Forget rows that are now in the database. Writing one there twice does no harm."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _outdates(row: Row, old: Row) -> bool:
    says_more = row.begun >= old.begun and row.assisted >= old.assisted
    return row.id == old.id and not old.result and says_more


def _folder() -> Path:
    return data_folder() / "stats-waiting"


def _files() -> list[Path]:
    return sorted(_folder().glob(f"{'[0-9]' * 9}-*.json"))


def _read(path: Path) -> Row | None:
    # Another copy of sol may just have removed it. One that makes no sense is left where it is.
    with suppress(OSError, ValueError, TypeError):
        return Row(**json.loads(path.read_bytes()))
    return None
