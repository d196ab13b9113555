"""What plugins add under a name: commands, prompt words and formats."""

from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, TypeVar

from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.faults import PluginError
from sol_solitaire.plugins.hooktypes import Format
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.text.plain import quoted

T = TypeVar("T")


def functions(
    hook: str, what: str, reserved: Container[str]
) -> dict[str, tuple[Package, Callable[..., Any]]]:
    """The functions that plugins offer through a hook. A name that is taken is reported."""
    return _by_name(plugins().answers(hook, _callables), what, reserved)


def find_format(name: str) -> Format:
    """Another program's file format."""
    answers = plugins().answers("sol_formats", lambda all: {each.name: each for each in all})
    formats = _by_name(answers, "format", ())
    if name not in formats:
        known = f"There is {listed(formats)}." if formats else "No plugin adds one."
        raise SolError(f"There is no format {quoted(name)}. {known}")
    found: Format = formats[name][1]
    return found


def _callables(answer: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    if not all(isinstance(name, str) and callable(value) for name, value in answer.items()):
        raise TypeError("it must map names to functions")
    return dict(answer)


def _by_name(
    answers: Iterator[tuple[Package, dict[str, T]]],
    what: str,
    reserved: Container[str],
) -> dict[str, tuple[Package, T]]:
    found: dict[str, tuple[Package, T]] = {}
    # sol's own tools come first, so that installing a plugin takes no command away.
    for package, offers in sorted(answers, key=lambda answer: not answer[0].carried):
        for name, value in offers.items():
            if name in reserved or name in found:
                owner = "sol itself" if name in reserved else found[name][0].name
                remedy = "" if name in reserved else f" To use it: sol plugins disable {owner}"
                cause = f"its {what} {name} is left out, since {owner} has one.{remedy}"
                plugins().report(PluginError(package.name, cause))
            else:
                found[name] = package, value
    return found
