"""Reading files however they were saved, and writing them so that nothing is lost."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sol_solitaire.model.errors import FileError
from sol_solitaire.text import lines

_CHUNK = 2**16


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
        with trying("read", "<stdin>"):
            yield from iter(lambda: os.read(sys.stdin.fileno(), _CHUNK), b"")


def read_text(path: Path) -> str:
    """A whole text file, however it was saved."""
    text = "".join(lines.decode(chunks(path)))
    if "\0" in text:
        raise FileError(str(path), None, lines.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that it is always either the old text or the new."""
    data = text.encode(errors="replace")
    if len(data) > lines.MAX_FILE:
        raise FileError(str(path), None, lines.FILE_TOO_LONG)
    with trying("write", path):
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".sol-{os.urandom(8).hex()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
