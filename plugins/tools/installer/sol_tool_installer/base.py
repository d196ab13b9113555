"""What every installer has in common."""

import os
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import distributions
from pathlib import Path
from sysconfig import get_path

from sol_solitaire import __version__
from sol_tool_installer.arguments import Arguments, Option
from sol_tool_installer.naming import listed_in

HOST = "sol-solitaire"
NO_DOWNGRADE = f"{HOST}>={__version__}"


@dataclass(frozen=True)
class Command:
    """A command line, and what it needs added to the environment."""

    words: list[str]
    variables: dict[str, str] = field(default_factory=dict)

    def output(self, given: str = "") -> bytes:
        """Run it quietly, as a question. If it fails, the real command will say why."""
        try:
            done = subprocess.run(
                self.words,
                input=given.encode(),
                capture_output=True,
                env=os.environ | self.variables,
            )
        except OSError:
            return b""
        return b"" if done.returncode else done.stdout


class Installer(ABC):
    """Adds plugins to one environment, and removes them, leaving the others in place."""

    def __init__(self, prefix: Path, scratch: Path) -> None:
        self.prefix, self.scratch = prefix, scratch

    @abstractmethod
    def install(self, words: Sequence[str]) -> list[Command]:
        """The commands that install what some words of pip's name."""

    @abstractmethod
    def uninstall(self, names: Sequence[str], options: Sequence[Option]) -> Command:
        """The command that uninstalls."""

    def version_of(self, name: str) -> str | None:
        """The version that is installed in this environment, if any is."""
        folders = {"base": str(self.prefix), "platbase": str(self.prefix)}
        path = [get_path(kind, "venv", folders) for kind in ("purelib", "platlib")]
        return next((each.version for each in distributions(name=name, path=path)), None)

    def _file_of(self, name: str, lines: Sequence[str]) -> str:
        """A file that lasts while the commands run, as a URL, which has no space to split at."""
        path = self.scratch / f"{name}.txt"
        path.write_text("\n".join(lines), "utf-8")
        return path.as_uri()

    def _constraining(self) -> dict[str, str]:
        """Variables that keep sol from being downgraded by a command that does not name it."""
        added = self._file_of("constraints", [NO_DOWNGRADE])
        return {
            name: " ".join([*os.environ.get(name, "").split(), added])
            for name in ("PIP_CONSTRAINT", "UV_CONSTRAINT")
        }


def everything_named(asked: Arguments) -> list[str]:
    """Each thing to install, whether it was typed or is in a file on this machine."""
    files = [Path(file) for file in asked.requirement_files if "://" not in file and file != "-"]
    return [*asked.packages, *asked.editables, *(word for at in files for word in listed_in(at))]
