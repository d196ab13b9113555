"""An exception from someone else's code, in one line."""

import os
from collections.abc import Iterator

from sol_solitaire.model.errors import FileError, MisbehaviourError, RulesError, SolError

_LONGEST_CAUSE = 300

authors_files: dict[str, str] = {}
"""The file of each module that the user is working on. A mistake there is shown with its line."""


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


def mistake(error: BaseException, file: str) -> FileError:
    """The failure of a game's file, at its line if that can be told."""
    if isinstance(error, FileError):
        return error
    *_, first = _chain(error)
    if isinstance(first, SyntaxError) and first.filename:
        place = file if first.filename == os.path.abspath(file) else first.filename  # noqa: PTH100
        return FileError(place, first.lineno, f"{type(first).__name__}: {first.msg}")
    return authors_mistake(error) or FileError(file, None, _own_cause(error))


def authors_mistake(error: BaseException) -> FileError | None:
    """An exception at the last line that it passed in one of `authors_files`, if there is any."""
    if isinstance(error, SolError) and not isinstance(error, RulesError | PluginError):
        return None  # A game may refuse an option in this way.
    places = [place for each in _chain(error) for place in _places(each)]
    places = [error._place, *places] if isinstance(error, RulesError) and error._place else places
    for module, line in reversed(places):
        if module in authors_files:
            return FileError(authors_files[module], line, _own_cause(error))
    return None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _own_cause(error: BaseException) -> str:
    return cause_of(error.__cause__ or error if isinstance(error, PluginError) else error)


def _places(error: BaseException) -> Iterator[tuple[str, int | None]]:
    """The module and the line of each frame that the exception passed through, outermost first."""
    traceback = error.__traceback__
    while traceback:
        yield str(traceback.tb_frame.f_globals.get("__name__")), traceback.tb_lineno
        traceback = traceback.tb_next


def modules_in(error: BaseException) -> Iterator[str]:
    """The top-level module of each frame that the exception passed through, outermost first."""
    yield from (module.partition(".")[0] for module, _ in _places(error))
    if isinstance(error, MisbehaviourError) and error._place:
        yield error._place[0].partition(".")[0]
