"""Bytes to lines, however the file was saved and however long it goes on."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from sol_solitaire.model.errors import FileError

MAX_LINE = 4096
MAX_FILE = 4 * 2**20
LINE_TOO_LONG = f"The line is longer than the limit of {MAX_LINE:,} characters."
FILE_TOO_LONG = f"The file is larger than the limit of {MAX_FILE >> 20} MiB."
NOT_TEXT = "This is not text: it holds zero bytes."

_LINE_END = re.compile("\r\n|\r|\n")
_STARTS_A_MARK = (b"\xff", b"\xfe", b"\x00")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("sol-windows-1252", _as_windows_1252)


class Line(NamedTuple):
    """A line of input, or the reason why it cannot be read."""

    number: int
    text: str
    fault: str | None = None


def decode(chunks: Iterable[bytes]) -> Iterator[str]:
    """UTF-8, Windows-1252 or UTF-16, as text. It waits for no more input than it must."""
    chunks = iter(chunks)
    first = next(chunks, b"")
    if first in _STARTS_A_MARK:
        first += next(chunks, b"")
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding, errors = "utf-16", "replace"
    elif re.match(b"[^\0]\0[^\0]\0", first):
        encoding, errors = "utf-16-le", "replace"
    elif re.match(b"\0[^\0]\0[^\0]", first):
        encoding, errors = "utf-16-be", "replace"
    else:
        encoding, errors = "utf-8-sig", "sol-windows-1252"
    yield from codecs.iterdecode(chain([first], chunks), encoding, errors)


def limited(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """The same chunks, until they pass the limit on a file's size."""
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > MAX_FILE:
            raise FileError(name, None, FILE_TOO_LONG)
        yield chunk


def split_lines(texts: Iterable[str], name: str) -> Iterator[Line]:
    """Each line as soon as it ends. An overlong one is reported at once, and its rest skipped."""
    number, pending, skipped, after_return = 1, "", 0, False
    for text in texts:
        *ended, rest = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for part in ended:
            if not skipped:
                yield checked(number, pending + part)
            number, pending, skipped = number + 1, "", 0
        if skipped:
            skipped += len(rest)
            if skipped > MAX_FILE:
                raise FileError(name, number, LINE_TOO_LONG)
        elif len(pending := pending + rest) > MAX_LINE:
            yield checked(number, pending)
            pending, skipped = "", len(pending)
    if pending:
        yield checked(number, pending)


def checked(number: int, text: str) -> Line:
    """One line, held to the limits."""
    if "\0" in text:
        return Line(number, "", NOT_TEXT)
    if len(text) > MAX_LINE:
        return Line(number, "", LINE_TOO_LONG)
    return Line(number, text.translate(_INVISIBLE))
