"""Taking the terminal over before prompt-toolkit has loaded, and giving it back."""

import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

_OTHER_SCREEN, _USUAL_SCREEN = "\x1b[?1049h\x1b[H", "\x1b[?1049l"


@contextmanager
def showing(picture: str) -> Iterator[None]:
    """Show it on the other screen, where it stays unless the block fails."""
    with handling({"SIGTSTP": signal.SIG_IGN, "SIGTERM": signal.default_int_handler}):
        try:
            _write(_OTHER_SCREEN + picture)
            yield
        except BaseException:
            _write(_USUAL_SCREEN)
            raise


@contextmanager
def handling(handlers: Mapping[str, Callable[..., object] | int]) -> Iterator[None]:
    """Handle those of the signals that the system has."""
    numbers = {getattr(signal, name): name for name in handlers if hasattr(signal, name)}
    before = {number: signal.signal(number, handlers[name]) for number, name in numbers.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()
