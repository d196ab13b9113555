"""Showing an installer's command, and running it."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from packaging.utils import canonicalize_name

from sol_solitaire import SolError
from sol_solitaire.tools import installed_plugins, say
from sol_tool_installer.arguments import parse
from sol_tool_installer.installers import HOST, NO_DOWNGRADE, Command, detect


def install(words: Sequence[str]) -> None:
    """Install what the words name."""
    for command in detect(Path(sys.prefix)).install(parse(words)):
        _run(command)
    say("Installed. sol list shows the games, and sol plugins how each plugin is.")


def uninstall(words: Sequence[str]) -> None:
    """Uninstall the plugins that the words name."""
    asked = parse([word for word in words if word not in ("-y", "--yes")])
    listed = [line for file in asked.requirement_files for line in _names_in(Path(file))]
    names = [_distribution(name) for name in [*asked.packages, *listed]]
    _run([*detect(Path(sys.prefix)).uninstall(list(dict.fromkeys(names))), *asked.options])


def _names_in(file: Path) -> list[str]:
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        lines = (line.partition("#")[0].strip() for line in file.read_text("utf-8-sig").split("\n"))
        return [Requirement(line).name for line in lines if line]
    except (OSError, UnicodeError, InvalidRequirement) as error:
        raise SolError(f"{file}: {' '.join(str(error).split())}") from error


def _distribution(word: str) -> str:
    name = canonicalize_name(word)
    if name == HOST:
        raise SolError("That is sol itself. Remove it with the installer that installed it.")
    plugins = installed_plugins()
    found = [each for each in plugins if each.name == name]
    found = found or [each for each in plugins if name in each.provides]
    if not found:
        raise SolError(f'There is no plugin "{word}". sol plugins lists them.')
    removable = [each.name for each in found if not each.carried]
    if not removable:
        raise SolError(f"{word} comes with sol. To turn it off: sol plugins disable {name}")
    if len(removable) > 1:
        raise SolError(f"Several plugins have {word}. Name one: {', '.join(removable)}.")
    return removable[0]


def _run(command: Command) -> None:
    say(f"Running: {shlex.join(command)}")
    with tempfile.TemporaryDirectory() as folder:
        # pipx and uv tool take no extra requirement on the host, but they heed a constraint.
        constraint = Path(folder, "constraint.txt")
        constraint.write_text(NO_DOWNGRADE)
        variables = ("PIP_CONSTRAINT", "UV_CONSTRAINT") if NO_DOWNGRADE not in command else ()
        added = {
            name: f"{os.environ.get(name, '')} {constraint.as_uri()}".strip() for name in variables
        }
        try:
            status = subprocess.run(command, env=os.environ | added).returncode
        except OSError as error:
            raise SolError(
                f"Cannot run {command[0]}, which sol was installed with: {error.strerror}."
            ) from error
    if status:
        raise SolError(f"The installer failed, with status {status}.")
