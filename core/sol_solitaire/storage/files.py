"""Where sol keeps its files, and reading and writing them so that nothing is lost."""

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.storage import atomic
from sol_solitaire.text import lines
from sol_solitaire.text.decoding import decode

if TYPE_CHECKING:
    from filelock import BaseFileLock

STANDARD_STREAM, STDIN = Path("-"), "<stdin>"
_KEEPING_BAD_BYTES = "surrogateescape"
_CHUNK = 2**16
FORMAT = 1
"""The newest format of stored files that this release reads, and the one that it writes."""

_LOCK_WAIT_SECONDS = 10
_PLACE_IN_TOML = r"\(at line (\d+), column (\d+)\)$"


@contextmanager
def trying(verb: str, path: object) -> Iterator[None]:
    """Turn the system's errors into one that names the file and the cause."""
    try:
        yield
    except OSError as error:
        cause = "Not a directory" if isinstance(error, FileExistsError) else error.strerror
        raise FileError(str(path), None, f"Cannot {verb} it: {cause or error}.") from error


def chunks(path: Path) -> Iterator[bytes]:
    """A file's bytes as they arrive, up to the limit on its size."""
    with trying("read", path), path.open("rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_size > lines.MAX_FILE:
            raise FileError(str(path), None, lines.FILE_TOO_LONG)
        yield from lines.limited(iter(lambda: file.read(_CHUNK), b""), str(path))


def standard_input() -> Iterator[bytes]:
    """Standard input's bytes as they arrive, without limit."""
    if sys.stdin is not None:
        with trying("read", STDIN):
            yield from iter(lambda: os.read(sys.stdin.fileno(), _CHUNK), b"")


def read_text(path: Path) -> str:
    """A whole text file, or for `-` all of standard input, however it was saved."""
    if path == STANDARD_STREAM:
        return lines.tidy(_text(lines.limited(standard_input(), STDIN), STDIN))
    return lines.tidy(read_stored(path))


def read_stored(path: Path, errors: str = "replace") -> str:
    """A file that sol wrote and a person may have edited, with its names' marks left in."""
    return _text(chunks(path), str(path), errors)


def _text(data: Iterable[bytes], file: str, errors: str = "replace") -> str:
    try:
        text = decode(b"".join(data), errors)
    except UnicodeDecodeError as error:
        raise damaged(file, error.reason) from None
    if "\0" in text:
        raise FileError(file, None, lines.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str, drafts: Path | None = None) -> None:
    """Replace a file in one step, so that it is always either the old text or the new."""
    data = text.encode(errors=_KEEPING_BAD_BYTES)
    if len(data) > lines.MAX_FILE:
        raise FileError(str(path), None, lines.FILE_TOO_LONG)
    with trying("write", path):
        atomic.write(path, data, drafts)


def data_folder() -> Path:
    """The folder for saves, seeds and plugins' data. It may not exist yet."""
    return _user_folder("user_data_dir")


def settings_folder() -> Path:
    """The folder for preferences. It may not exist yet."""
    return _user_folder("user_config_dir")


def _user_folder(purpose: str) -> Path:
    if home := os.environ.get("SOL_HOME"):
        try:
            return Path(home).expanduser()
        except RuntimeError:
            user = Path(home).parts[0]
            raise SolError(f'SOL_HOME is "{home}", but no home folder is {user}.') from None
    import platformdirs

    with suppress(RuntimeError):
        if (path := Path(getattr(platformdirs, purpose)("sol-solitaire", False))).is_absolute():
            return path
    raise SolError("There is no home folder to keep games in. Set SOL_HOME to a folder.")


def read_toml(path: Path, errors: str = "replace") -> dict[str, Any]:
    """A stored file's table; empty if there is no such file."""
    with trying("read", path):
        exists = path.exists()
    return parse_toml(read_stored(path, errors), str(path)) if exists else {}


def parse_toml(text: str, file: str) -> dict[str, Any]:
    """The table in a stored file's text. Raises FileError if it is damaged or too new."""
    import tomllib

    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise damaged(file, _located(str(error), text)) from None
    except (ValueError, RecursionError) as error:
        raise damaged(file, error) from None
    version = table.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise damaged(file, "its format is not a whole number from 1")
    if version > FORMAT:
        cause = f"It has format {version}, which needs a newer sol. It is left as it is."
        raise FileError(file, None, cause)
    return table


def _located(message: str, text: str) -> str:
    """tomllib's message, always with a line, and naming a character there that cannot be seen."""
    import unicodedata

    if not (place := re.search(_PLACE_IN_TOML, message)):
        last = text.rstrip("\n").count("\n") + 1
        return message.replace("at end of document", f"at line {last}, where the file ends")
    line, column = map(int, place.groups())
    found = text.split("\n")[line - 1][column - 1 : column]
    if found.isascii() or found.isprintable():
        return message
    name = f"U+{ord(found):04X} {unicodedata.name(found, '').lower()}".strip()
    return f"{message}. Retype the invisible character there, {name}"


def damaged(file: object, cause: object) -> FileError:
    """The error for a stored file that cannot be understood."""
    return FileError(str(file), None, f"It is damaged, and is left as it is: {cause}.")


def write_toml(path: Path, table: Mapping[str, Any], drafts: Path | None = None) -> None:
    """Store a table, with the format's number."""
    import tomli_w

    with trying("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, tomli_w.dumps({"format": FORMAT} | dict(table)), drafts)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of sol from changing the files in a folder meanwhile."""
    from filelock import FileLock

    with trying("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock", timeout=_LOCK_WAIT_SECONDS)
        acquire(lock)
    try:
        yield
    finally:
        lock.release()


def acquire(lock: "BaseFileLock") -> bool:
    """Take a lock. False on a file system that has none, such as NFS without its lock service."""
    try:
        lock.acquire()
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOTSUP):
            raise
    return lock.is_locked


@contextmanager
def editing(path: Path) -> Iterator[dict[str, Any]]:
    """A stored table to change. It is written back unless there is an error."""
    with locked(path.parent):
        table = read_toml(path, _KEEPING_BAD_BYTES)
        yield table
        write_toml(path, table)
