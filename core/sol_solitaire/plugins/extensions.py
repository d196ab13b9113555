"""What plugins add under a name: sub-commands, commands at the prompt, functions and formats."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.faults import PluginError, cause_of, trace
from sol_solitaire.plugins.manager import as_function, plugins
from sol_solitaire.text.plain import quoted

if TYPE_CHECKING:
    from sol_solitaire.plugins.hooktypes import Contents, Format
    from sol_solitaire.plugins.prompt_commands import AddedCommand

T = TypeVar("T")


def sub_commands(built_in: Container[str]) -> dict[str, tuple[Package, Callable[..., Any]]]:
    """The sub-commands that plugins offer. A name that is taken is reported."""
    return _by_name(plugins().answers("sol_commands", _callables), "command", built_in, ())


def prompt_commands(
    game: str, built_in: Container[str], unusable: Container[str]
) -> dict[str, AddedCommand]:
    """The commands that plugins offer at one game's prompt."""
    from sol_solitaire.plugins.prompt_commands import commands_for

    answers = plugins().answers("sol_prompt_commands", lambda d: commands_for(game, _callables(d)))
    found = _by_name(answers, "word", built_in, unusable)
    return {name: command for name, (_, command) in found.items()}


def plugin_function(name: str) -> Callable[..., Any]:
    """The function that a plugin offers to Python programs under a name."""
    if function := plugins().first("sol_function", as_function, name=name):
        return function
    raise SolError(f"No plugin offers the function {name}. sol plugins shows those that are on.")


def find_format(name: str) -> Format:
    """Another program's file format."""
    if name not in (found := formats()):
        known = f"You can give {listed(found, 'or')}." if found else "No plugin adds one."
        raise SolError(f"There is no format {quoted(name)}. {known}")
    return found[name][1]


def recognising_formats(text: str) -> dict[str, tuple[Format, Contents]]:
    """The formats that know a text for one of theirs, by name, with what each says it holds."""
    found = {}
    for name, (package, format) in formats().items():
        try:
            contents = format.recognise(text) if hasattr(format, "recognise") else None
            if contents not in ("position", "moves", None):
                raise TypeError('recognise must return "position", "moves" or None')
        except (Exception, SystemExit) as error:
            trace(error)
            plugins().report(PluginError(package.name, cause_of(error)))
            continue
        if contents:
            found[name] = format, contents
    return found


def formats() -> dict[str, tuple[Package, Format]]:
    """Every format by its name, with the distribution that adds it."""
    answers = plugins().answers("sol_formats", lambda all: {each.name: each for each in all})
    return _by_name(answers, "format", (), ())


def _callables(answer: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    if not all(isinstance(name, str) and callable(value) for name, value in answer.items()):
        raise TypeError("it must map names to functions")
    return dict(answer)


def _by_name(
    answers: Iterator[tuple[Package, dict[str, T]]],
    kind: str,
    built_in: Container[str],
    unusable: Container[str],
) -> dict[str, tuple[Package, T]]:
    """Each name with its plugin. One that is installed comes before one that sol carries."""
    found: dict[str, tuple[Package, T]] = {}
    for package, values in sorted(answers, key=lambda answer: answer[0].carried):
        for given, value in values.items():
            name = given.lower() if kind == "word" else given  # The prompt takes any case.
            owner = found[name][0] if name in found else None
            if name in built_in:
                cause = "sol itself has one."
            elif name in unusable:
                cause = "it would be read as a move. Use two letters or more, which name no card."
            elif not owner:
                found[name] = package, value
                continue
            elif package.carried and not owner.carried:
                plugins().note_replacement(f"{kind} {name}", package, owner)
                continue
            else:
                cause = f"{owner.name} has one. To use it: sol plugins disable {owner.name}"
            left_out = f"its {kind} {given} is left out, since {cause}"
            plugins().report(PluginError(package.name, left_out))
    return found
