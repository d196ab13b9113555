"""The installer that an environment belongs to, and the commands for pip and `uv pip`."""

import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from sol_solitaire import SolError
from sol_tool_installer.arguments import Option, UnknownOptionError, as_words, each_after, parse
from sol_tool_installer.base import HOST, NO_DOWNGRADE, Command, Installer
from sol_tool_installer.pipx import Pipx
from sol_tool_installer.uv_tool import UvTool

_ACT_ON_ALL_THAT_IS_NAMED = (
    *("--upgrade", "--force-reinstall", "--reinstall", "--ignore-installed"),
    *("--require-hashes", "--target"),
)


class Pip(Installer):
    """Any environment that has pip."""

    def install(self, words: Sequence[str]) -> list[Command]:
        with suppress(UnknownOptionError):  # pip itself may know it.
            asked = parse(words)
            if asked.has(*_ACT_ON_ALL_THAT_IS_NAMED):
                # To name sol would be to fetch it again, so it is only constrained.
                variables = self._constraining()
                # uv forgets the variable once it is given a file.
                files = variables["UV_CONSTRAINT"].split() if asked.constraint_files else []
                line = self._line("install", *words, *each_after("--constraint", files))
                return [Command(line, variables)]
            return [Command(self._line("install", *words, NO_DOWNGRADE))]
        # Here sol comes first, since the last word may be an option that would take it as a value.
        return [Command(self._line("install", NO_DOWNGRADE, *words))]

    def uninstall(self, names: Sequence[str], options: Sequence[Option]) -> Command:
        return Command(self._line("uninstall", "--yes", *names, *as_words(options)))

    def _line(self, action: str, *words: str) -> list[str]:
        return [sys.executable, "-m", "pip", action, *words]


class UvPip(Pip):
    """An environment made by `uv venv`, or any other without pip."""

    def uninstall(self, names: Sequence[str], options: Sequence[Option]) -> Command:
        return Command(self._line("uninstall", *names, *as_words(options)))

    def _line(self, action: str, *words: str) -> list[str]:
        return ["uv", "pip", action, "--python", sys.executable, *words]


def detect(prefix: Path, scratch: Path) -> Installer:
    """The installer of an environment. Its commands may need files that it puts in `scratch`."""
    _refuse_a_passing_environment(prefix)
    if (prefix / "uv-receipt.toml").exists():
        return UvTool(prefix, scratch)
    if (prefix / "pipx_metadata.json").exists():
        return Pipx(prefix, scratch)
    settings = prefix / "pyvenv.cfg"
    made_by_uv = settings.exists() and b"\nuv =" in b"\n" + settings.read_bytes()
    if find_spec("pip") and not (made_by_uv and shutil.which("uv")):
        return Pip(prefix, scratch)
    return UvPip(prefix, scratch)


def _refuse_a_passing_environment(prefix: Path) -> None:
    """`pipx run` and `uvx` keep theirs in a cache, and may clear it at any time."""
    if (prefix / "pipx_metadata.json").exists() and (prefix.parent / "CACHEDIR.TAG").exists():
        runner, remedy = "pipx run", f"pipx install {HOST}"
    elif re.fullmatch(r"(archive|builds|environments)-v\d+", prefix.parent.name):
        runner, remedy = "uvx or uv run", f"uv tool install {HOST}"
    else:
        return
    raise SolError(
        f"This sol was started by {runner}, whose copy does not last, so a change to its plugins"
        f" would be lost. First install sol: {remedy}"
    )
