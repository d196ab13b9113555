"""An exception from someone else's code, in one line."""

import os
from collections.abc import Iterator

from sol_solitaire.model.errors import MisbehaviourError, SolError

_LONGEST_CAUSE = 300


class PluginError(SolError):
    """A fault in a plugin, which the message names."""

    def __init__(self, plugin: str, cause: str) -> None:
        super().__init__(plugin, cause)
        self.plugin, self.cause = plugin, cause if cause[-1:] in ".?!" else f"{cause}."

    def __str__(self) -> str:
        return f"The plugin {self.plugin} failed: {self.cause}"


def debugging() -> bool:
    """Whether the user has asked for tracebacks."""
    return os.environ.get("SOL_DEBUG", "") not in ("", "0")


def trace(error: BaseException) -> None:
    """Print the traceback, if the user has asked for them."""
    if debugging():
        import traceback

        traceback.print_exception(error)


def cause_of(error: BaseException) -> str:
    """The kind of exception and what it says, on one line."""
    if isinstance(error, SystemExit):
        return f"it called exit({error.code!r})"
    text = " ".join(str(error).split())[:_LONGEST_CAUSE]
    if isinstance(error, SolError):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def modules_in(error: BaseException) -> Iterator[str]:
    """The top-level module of each frame that the exception passed through, outermost first."""
    traceback = error.__traceback__
    while traceback:
        yield str(traceback.tb_frame.f_globals.get("__name__")).partition(".")[0]
        traceback = traceback.tb_next
    if isinstance(error, MisbehaviourError):
        yield error.module.partition(".")[0]
