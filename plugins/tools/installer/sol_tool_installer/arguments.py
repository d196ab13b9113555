"""pip's command line, sorted into what to install and how."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from optparse import BadOptionError, OptionParser
from typing import Any, NoReturn

from sol_solitaire import SolError
from sol_tool_installer.known_options import SWITCHES, WITH_A_VALUE

Option = tuple[str, str | None]
"""An option's long name, and its value if it takes one."""


class UnknownOptionError(SolError):
    """An option of which sol cannot tell whether the next word is its value."""


@dataclass
class Arguments:
    """What was typed after `sol install`."""

    packages: list[str] = field(default_factory=list)
    editables: list[str] = field(default_factory=list)
    requirement_files: list[str] = field(default_factory=list)
    constraint_files: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)

    def has(self, *names: str) -> bool:
        """Whether any of some options was given."""
        return any(name in names for name, _ in self.options)


class _Parser(OptionParser):
    """pip's own parser is optparse, so clusters, attached values and prefixes read alike."""

    def _process_args(self, largs: list[str], rargs: list[str], values: Any) -> None:
        try:
            super()._process_args(largs, rargs, values)
        except BadOptionError as error:
            raise UnknownOptionError(
                f"sol does not know the option {error.opt_str}, so it has changed nothing."
            ) from None

    def error(self, msg: str) -> NoReturn:
        raise SolError(f"{msg.split()[0]} {'needs a' if 'requires' in msg else 'takes no'} value.")


def parse(words: Sequence[str]) -> Arguments:
    """Sort the words."""
    found, parser = Arguments(), _Parser(add_help_option=False)
    lists = {
        "--editable": found.editables,
        "--requirement": found.requirement_files,
        "--constraint": found.constraint_files,
    }

    def note(_option: object, _typed: str, value: str | None, _parser: object, name: str) -> None:
        if name in lists and value is not None:
            lists[name].append(value)
        else:
            found.options.append((name, value))

    for table, kind in ((WITH_A_VALUE, "string"), (SWITCHES, None)):
        for names in (each.split("/") for each in table.split()):
            parser.add_option(
                *names, action="callback", type=kind, callback=note, callback_args=(names[-1],)
            )
    found.packages += parser.parse_args(list(words))[1]
    sources = found.packages or found.editables or found.requirement_files
    if not (sources or found.has("--group", "--requirements-from-script")):
        raise SolError("Name a plugin: a distribution, a folder, a wheel or a URL.")
    return found


def as_words(options: Iterable[Option]) -> list[str]:
    """Options as they would be typed."""
    return [word for option in options for word in option if word is not None]


def each_after(flag: str, values: Iterable[str]) -> list[str]:
    """`-e a -e b`."""
    return as_words((flag, value) for value in values)
