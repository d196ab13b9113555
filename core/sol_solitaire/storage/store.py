"""The TOML files that sol keeps: their format number, and changing one under a lock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sol_solitaire.model.errors import FileError
from sol_solitaire.storage.files import read_text, trying, write_text

FORMAT = 1
"""The newest format of stored files that this release reads, and the one that it writes."""

_LOCK_WAIT_SECONDS = 10


def read_toml(path: Path) -> dict[str, Any]:
    """A stored file's table; empty if there is no such file."""
    with trying("read", path):
        exists = path.exists()
    return parse_toml(read_text(path), str(path)) if exists else {}


def parse_toml(text: str, file: str) -> dict[str, Any]:
    """The table in a stored file's text. Raises FileError if it is damaged or too new."""
    import tomllib

    try:
        table = tomllib.loads(text.replace("\xa0=", " =").replace("=\xa0", "= "))
    except (ValueError, RecursionError) as error:
        raise damaged(file, error) from None
    version = table.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise damaged(file, "its format is not a whole number from 1")
    if version > FORMAT:
        cause = f"It has format {version}, which needs a newer sol. It is left as it is."
        raise FileError(file, None, cause)
    return table


def damaged(file: object, cause: object) -> FileError:
    """The error for a stored file that cannot be understood."""
    return FileError(str(file), None, f"It is damaged, and is left as it is: {cause}.")


def write_toml(path: Path, table: Mapping[str, Any]) -> None:
    """Store a table, with the format's number."""
    import tomli_w

    with trying("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, tomli_w.dumps({"format": FORMAT} | dict(table)))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of sol from changing the files in a folder meanwhile."""
    from filelock import FileLock

    with trying("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock", timeout=_LOCK_WAIT_SECONDS)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def editing(path: Path) -> Iterator[dict[str, Any]]:
    """A stored table to change. It is written back unless there is an error."""
    with locked(path.parent):
        table = read_toml(path)
        yield table
        write_toml(path, table)
