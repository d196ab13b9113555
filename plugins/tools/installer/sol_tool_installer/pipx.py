"""pipx, which must know of a plugin to keep it through a reinstall."""

import json
import shlex
from collections.abc import Sequence
from contextlib import suppress

from packaging.utils import canonicalize_name

from sol_tool_installer.arguments import Arguments, Option, as_words, each_after, parse
from sol_tool_installer.base import HOST, Command, Installer, everything_named
from sol_tool_installer.naming import name_of


class Pipx(Installer):
    """An environment of pipx's, with pip or uv behind it."""

    def install(self, words: Sequence[str]) -> list[Command]:
        asked = parse(words)
        asked.options += [("--constraint", file) for file in asked.constraint_files]
        variables = self._constraining() | self._home
        options = [f"--pip-args={shlex.join(as_words(asked.options))}"] if asked.options else []
        inject = ["pipx", "inject", "--force", *options, self.prefix.name]
        plain = [*asked.packages, *each_after("--requirement", asked.requirement_files)]
        editable = ["--editable", *asked.editables] if asked.editables else []
        lines = [[*inject, *each] for each in (plain, editable) if each]
        return [Command(line, variables) for line in [*self._making_way(asked), *lines]]

    def uninstall(self, names: Sequence[str], options: Sequence[Option]) -> Command:
        words = ["--leave-deps", self.prefix.name, *names, *as_words(options)]
        return Command(["pipx", "uninject", *words], self._home)

    @property
    def _home(self) -> dict[str, str]:
        """This shell may not have the setting that sol was installed with."""
        return {"PIPX_HOME": str(self.prefix.parent.parent)}

    def _making_way(self, asked: Arguments) -> list[list[str]]:
        """To replace a plugin, pipx has pip fetch all that it depends on again, sol included.

        So the old copy is removed first, once pip has shown that the new one installs.
        """
        if self._backend() != "pip":
            return []
        pip = ["pipx", "runpip", self.prefix.name]
        sources = [*asked.packages, *each_after("--editable", asked.editables)]
        sources += each_after("--requirement", asked.requirement_files)
        install = [*pip, "install", *sources, *as_words(asked.options)]
        names = [name_of(word) for word in everything_named(asked)]
        if None in names:
            names += self._names_by_pip(install)
        there = sorted({name for name in names if name and name != HOST and self.version_of(name)})
        return [install, [*pip, "uninstall", "--yes", *there]] if there else []

    def _backend(self) -> object:
        with suppress(OSError, ValueError, AttributeError):
            recorded = json.loads((self.prefix / "pipx_metadata.json").read_bytes())
            return recorded.get("backend") or "pip"
        return None

    def _names_by_pip(self, install: list[str]) -> list[str]:
        report = self.scratch / "report.json"
        trial = ["--dry-run", "--no-deps", "--ignore-installed", "--report", str(report)]
        Command([*install, *trial], self._home).output()
        with suppress(OSError, ValueError, KeyError):
            found = json.loads(report.read_bytes())["install"]
            return [canonicalize_name(each["metadata"]["name"]) for each in found]
        return []
