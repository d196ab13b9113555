"""pip's command line, sorted into what to install and how."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sol_solitaire import SolError

_TAKE_A_VALUE = {
    *("-c", "--constraint", "-f", "--find-links", "-i", "--index-url", "--extra-index-url"),
    *("--no-binary", "--only-binary", "-C", "--config-settings", "--cache-dir", "--trusted-host"),
    *("--proxy", "--cert", "--timeout", "--retries", "--upgrade-strategy"),
}


@dataclass
class Arguments:
    """What was typed after `sol install`."""

    packages: list[str] = field(default_factory=list)
    editables: list[str] = field(default_factory=list)
    requirement_files: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)


def parse(words: Sequence[str]) -> Arguments:
    """Sort the words. An option that is not known is taken to have no value."""
    found, waiting = Arguments(), list(words)
    lists = {"-e": found.editables, "--editable": found.editables}
    lists |= {"-r": found.requirement_files, "--requirement": found.requirement_files}
    while waiting:
        word = waiting.pop(0)
        name, equals, value = word.partition("=") if word.startswith("--") else (word, "", "")
        if name in lists or name in _TAKE_A_VALUE:
            if not (equals or waiting):
                raise SolError(f"{name} needs a value after it.")
            value = value if equals else waiting.pop(0)
            if name in lists:
                lists[name].append(value)
            else:
                found.options += [name, value]
        else:
            (found.options if word.startswith("-") else found.packages).append(word)
    if not (found.packages or found.editables or found.requirement_files):
        raise SolError("Name a plugin: a distribution, a folder, a wheel or a URL.")
    return found


def each_after(flag: str, values: Sequence[str]) -> list[str]:
    """`-e a -e b`."""
    return [word for value in values for word in (flag, value)]
