"""Text to lines, however they end and however long they go on."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sol_solitaire.model.errors import FileError

MAX_LINE = 4096
MAX_FILE = 4 * 2**20
LINE_TOO_LONG = f"The line is longer than the limit of {MAX_LINE:,} characters."
FILE_TOO_LONG = f"The file is larger than the limit of {MAX_FILE >> 20} MiB."
NOT_TEXT = "This is not text: it holds zero bytes. If it is UTF-16, save it as UTF-8."

LINE_ENDS = "\n\v\f\r\x85\u2028\u2029"

# These are compiled when they are first used, since not every start reads a line.
_LINE_END = f"\r\n|[{LINE_ENDS}]"
_ASCII_LINE_END = "\r\n|\r|\n"
_INVISIBLE = (
    "[\x1a\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    # A joiner is part of the spelling only between letters or emoji beyond ASCII.
    "|(?<![^ -~])[\u200c\u200d]|[\u200c\u200d](?![^ -~])"
)


class Line(NamedTuple):
    """A line of input, or the reason why it cannot be read."""

    number: int
    text: str
    fault: str | None = None


def tidy(text: str) -> str:
    """A whole text with plain line ends, and without the marks that editors leave unseen."""
    return re.sub(_INVISIBLE, "", re.sub(_LINE_END, "\n", text))


def limited(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """A file's chunks, until they pass the limit on a file's size."""
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > MAX_FILE:
            raise FileError(name, None, FILE_TOO_LONG)
        yield chunk


def split_lines(texts: Iterable[str], name: str, *, ascii_ends: bool = False) -> Iterator[Line]:
    """Each line as soon as it ends. An overlong one is reported at once, and its rest skipped."""
    line_end = re.compile(_ASCII_LINE_END if ascii_ends else _LINE_END)
    number, pending, skipped, after_return = 1, "", 0, False
    for text in filter(None, texts):
        *ended, rest = line_end.split(text.removeprefix("\n") if after_return else text)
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
    return Line(number, re.sub(_INVISIBLE, "", text))
