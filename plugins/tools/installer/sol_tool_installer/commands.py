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
from sol_tool_installer.base import HOST, Command, everything_named
from sol_tool_installer.installers import detect
from sol_tool_installer.loose_files import forget_project, with_projects_for_files
from sol_tool_installer.naming import name_of


def install(words: Sequence[str]) -> None:
    """Install what the words name."""
    with tempfile.TemporaryDirectory() as scratch:
        installer = detect(Path(sys.prefix), Path(scratch))
        trial = Path(scratch) if "--dry-run" in words else None
        for command in installer.install(with_projects_for_files(words, trial)):
            _run(command)
    if "--dry-run" not in words:
        say("Done. sol list shows the games, and sol plugins shows each plugin's version.")


def uninstall(words: Sequence[str]) -> None:
    """Uninstall the plugins that the words name."""
    asked = parse(words)
    ids = (Path(word).stem if word.endswith(".py") else word for word in everything_named(asked))
    named = (_distribution(name_of(word) or word) for word in ids)
    if not (names := list(dict.fromkeys(named))):
        raise SolError("That names no plugin. sol plugins lists them.")
    options = [option for option in asked.options if option[0] != "--yes"]
    with tempfile.TemporaryDirectory() as scratch:
        installer = detect(Path(sys.prefix), Path(scratch))
        _run(installer.uninstall(names, options))
    for name in names:
        if installer.version_of(name) and not asked.has("--dry-run"):
            raise SolError(
                f"{name} is still installed. Another package may need it."
                f" To turn it off: sol plugins disable {name}"
            )
        if not asked.has("--dry-run"):
            forget_project(name)


def _distribution(word: str) -> str:
    name = canonicalize_name(word)
    if name == HOST:
        raise SolError("That is sol itself. Remove it with the installer that installed it.")
    plugins = installed_plugins()
    found = [each for each in plugins if each.name == name]
    found = found or [each for each in plugins if name in map(canonicalize_name, each.provides)]
    if not found:
        raise SolError(f'There is no plugin "{word}". sol plugins lists them.')
    removable = [each.name for each in found if not each.carried]
    if not removable:
        raise SolError(f"{word} comes with sol. To turn it off: sol plugins disable {name}")
    if len(removable) > 1:
        raise SolError(f"Several plugins have {word}. Name one: {', '.join(removable)}.")
    return removable[0]


def _run(command: Command) -> None:
    say(f"Running: {shlex.join(command.words)}")
    try:
        status = subprocess.run(command.words, env=os.environ | command.variables).returncode
    except OSError as error:
        raise SolError(
            f"Cannot run {command.words[0]}, which sol was installed with: {error.strerror}."
        ) from error
    if status:
        raise SolError(f"The installer failed, with status {status}.")
