"""The installers that an environment can belong to, and the commands that each needs."""

import shlex
import shutil
import sys
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from sol_solitaire import SolError, __version__
from sol_tool_installer.arguments import Arguments, each_after

HOST = "sol-solitaire"
NO_DOWNGRADE = f"{HOST}>={__version__}"

Command = list[str]


class Installer(ABC):
    """Adds plugins to one environment, and removes them, leaving the others in place."""

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix

    @abstractmethod
    def install(self, asked: Arguments) -> list[Command]:
        """The commands that install."""

    @abstractmethod
    def uninstall(self, names: Sequence[str]) -> Command:
        """The command that uninstalls."""


class Pip(Installer):
    """Any environment that has pip."""

    def install(self, asked: Arguments) -> list[Command]:
        return [[sys.executable, "-m", "pip", "install", *_as_pip_takes(asked)]]

    def uninstall(self, names: Sequence[str]) -> Command:
        return [sys.executable, "-m", "pip", "uninstall", "--yes", *names]


class UvPip(Installer):
    """An environment made by `uv venv`, or any other without pip."""

    def install(self, asked: Arguments) -> list[Command]:
        return [["uv", "pip", "install", "--python", sys.executable, *_as_pip_takes(asked)]]

    def uninstall(self, names: Sequence[str]) -> Command:
        return ["uv", "pip", "uninstall", "--python", sys.executable, *names]


class Pipx(Installer):
    """pipx, which must know of a plugin to keep it through a reinstall."""

    def install(self, asked: Arguments) -> list[Command]:
        options = [f"--pip-args={shlex.join(asked.options)}"] if asked.options else []
        inject = ["pipx", "inject", "--force", *options, self.prefix.name]
        plain = [*asked.packages, *each_after("--requirement", asked.requirement_files)]
        editable = ["--editable", *asked.editables] if asked.editables else []
        return [[*inject, *words] for words in (plain, editable) if words]

    def uninstall(self, names: Sequence[str]) -> Command:
        return ["pipx", "uninject", "--leave-deps", self.prefix.name, *names]


class UvTool(Installer):
    """`uv tool`, which keeps only the plugins that its last command named."""

    def install(self, asked: Arguments) -> list[Command]:
        return [
            [
                *self._reinstall(without=()),
                *each_after("--with", asked.packages),
                *each_after("--with-editable", asked.editables),
                *each_after("--with-requirements", asked.requirement_files),
                *asked.options,
            ]
        ]

    def uninstall(self, names: Sequence[str]) -> Command:
        return self._reinstall(without=names)

    def _reinstall(self, without: Sequence[str]) -> Command:
        path = self.prefix / "uv-receipt.toml"
        try:
            tool = tomllib.loads(path.read_text("utf-8"))["tool"]
            host, *plugins = tool["requirements"]
            command = ["uv", "tool", "install", *["--editable"] * ("editable" in host), _spec(host)]
            for plugin in plugins:
                if plugin["name"] not in without:
                    command += [
                        "--with-editable" if "editable" in plugin else "--with",
                        _spec(plugin),
                    ]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise SolError(
                f"{path} cannot be read, so other plugins could be lost: {error}"
            ) from error
        return [*command, *(["--python", tool["python"]] if "python" in tool else [])]


def detect(prefix: Path) -> Installer:
    """The installer that an environment belongs to."""
    if (prefix / "uv-receipt.toml").exists():
        return UvTool(prefix)
    if (prefix / "pipx_metadata.json").exists():
        return Pipx(prefix)
    settings = prefix / "pyvenv.cfg"
    made_by_uv = settings.exists() and "\nuv =" in "\n" + settings.read_text("utf-8", "replace")
    if find_spec("pip") and not (made_by_uv and shutil.which("uv")):
        return Pip(prefix)
    return UvPip(prefix)


def _as_pip_takes(asked: Arguments) -> list[str]:
    files = [*each_after("-e", asked.editables), *each_after("-r", asked.requirement_files)]
    return [*asked.options, *asked.packages, *files, NO_DOWNGRADE]


def _spec(requirement: dict[str, Any]) -> str:
    """A requirement in uv's receipt, as it would be typed."""
    if "editable" in requirement:
        return str(requirement["editable"])
    extras = ",".join(requirement.get("extras", ()))
    name = requirement["name"] + (f"[{extras}]" if extras else "")
    if place := requirement.get("directory") or requirement.get("path"):
        return f"{name} @ {Path(place).as_uri()}"
    if "git" in requirement:
        return f"{name} @ {_git_url(requirement['git'])}"
    if "url" in requirement:
        return f"{name} @ {requirement['url']}"
    return str(name + requirement.get("specifier", ""))


def _git_url(recorded: str) -> str:
    url, _, query = recorded.partition("#")[0].partition("?")
    fields = dict(parse_qsl(query))
    revision = fields.get("rev") or fields.get("tag") or fields.get("branch")
    folder = f"#subdirectory={fields['subdirectory']}" if "subdirectory" in fields else ""
    return f"git+{url}{f'@{revision}' if revision else ''}{folder}"
