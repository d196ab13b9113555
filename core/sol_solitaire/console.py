"""Standard output and standard error, whatever their encoding and however they fail."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from sol_solitaire.text.plain import printable


class OutputLost(BaseException):
    """The failure of standard output. Like KeyboardInterrupt, it passes every plugin's guard."""

    def __init__(self, error: OSError) -> None:
        closed = isinstance(error, BrokenPipeError)
        super().__init__("The output was closed." if closed else f"Cannot print: {error.strerror}.")
        self.exit_status = 141 if closed else 2


def prepare() -> None:
    """Have a character that the console lacks replaced, and escape codes understood."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a standard stream, which may be missing altogether, is a terminal."""
    return stream is not None and stream.isatty()


def say(*lines: str) -> None:
    """Print lines, with any control characters made harmless."""
    write("".join(f"{printable(line)}\n" for line in lines))


def write(text: str) -> None:
    """Print text exactly as it is."""
    if sys.stdout is None:
        return
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        raise OutputLost(error) from None


def lost_output() -> OutputLost | None:
    """The failure, if something was printed that standard output could not take."""
    try:
        write("")
    except OutputLost as lost:
        return lost
    return None


def warn(message: object) -> None:
    """Print a message on standard error."""
    if sys.stderr is None:
        return
    try:
        print(printable(str(message)), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    # Otherwise Python tries the unwritten text again on its way out, and complains.
    with suppress(OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
