"""Finding the entry points of installed plugins, without importing any of them.

Importing `importlib.metadata` would take a fifth of sol's start. So sol reads the two plain files
that it needs from each folder, and a test holds the result against that library's.
"""

# ruff: noqa: PTH113, PTH118, PTH123, PTH208

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, reduce
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NamedTuple, Protocol

from sol_solitaire.plugins.requirements import names_needed, normalised, unmet_bounds

GAMES, TOOLS = "sol.games", "sol.plugins"
CARRIED = Path(__file__).parent.parent / "_bundled"
CARRIED_PACKAGE = f"sol_solitaire.{CARRIED.name}"


class EntryPoint(NamedTuple):
    """One line of a distribution's entry_points.txt."""

    name: str
    value: str
    group: str

    @property
    def module(self) -> str:
        """The module that it names."""
        return self.value.partition("[")[0].partition(":")[0].strip()

    def load(self) -> object:
        """Import the module, or the object in it, that it names."""
        attributes = self.value.partition("[")[0].partition(":")[2].replace(".", " ").split()
        return reduce(getattr, attributes, import_module(self.module))


class Distribution(Protocol):
    """As much of `importlib.metadata.Distribution` as sol uses."""

    def read_text(self, filename: str) -> str | None: ...
    def locate_file(self, path: str) -> object: ...


class Package:
    """An installed distribution that has entry points for sol. Each fact is read when needed."""

    def __init__(self, distribution: Distribution) -> None:
        self._distribution = distribution
        self.entry_text = self.read("entry_points.txt")

    def read(self, file: str) -> str:
        """One of its metadata files, or nothing if that cannot be read."""
        with suppress(OSError, ValueError):
            return self._distribution.read_text(file) or ""
        return ""

    @cached_property
    def name(self) -> str:
        """Its name, normalised."""
        return normalised(next(self._fields("name"), "a plugin with no name"))

    @property
    def version(self) -> str:
        """Its version."""
        return next(self._fields("version"), "?")

    @cached_property
    def carried(self) -> bool:
        """Whether it came inside sol's own wheel."""
        return str(self._distribution.locate_file("")) == str(CARRIED)

    @cached_property
    def entry_points(self) -> list[EntryPoint] | None:
        """Its entry points for sol, or None if the file that lists them is malformed."""
        found, group = [], None
        for line in filter(None, map(str.strip, self.entry_text.splitlines())):
            name, equals, value = line.partition("=")
            if line.startswith("[") and line.endswith("]"):
                group = line.strip("[]")
            elif group in (GAMES, TOOLS) and not line.startswith("#"):
                if not equals:
                    return None
                found.append(EntryPoint(name.strip(), value.strip(), group))
        return found

    def requirements(self) -> list[str]:
        """The names of the distributions that it depends on here."""
        return names_needed(self._fields("requires-dist"))

    def too_new(self) -> str | None:
        """Why it cannot run on this release of sol; or None."""
        return next(unmet_bounds(self._fields("requires-dist")), None)

    @cached_property
    def _headers(self) -> list[tuple[str, str]]:
        head = (self.read("METADATA") or self.read("PKG-INFO")).partition("\n\n")[0]
        return re.findall(r"(?m)^(\S+?): *(.+(?:\n[ \t].*)*)", head)

    def _fields(self, name: str) -> Iterator[str]:
        return (" ".join(value.split()) for key, value in self._headers if key.lower() == name)


def scan() -> Iterator[Package]:
    """Every such distribution, in import order: a separate copy comes before a carried one."""
    if CARRIED.is_dir() and str(CARRIED) not in sys.path:
        sys.path.append(str(CARRIED))
    packages = map(Package, _distributions())
    return (each for each in packages if GAMES in each.entry_text or TOOLS in each.entry_text)


def _distributions() -> Iterable[Distribution]:
    """Only the library can look in an archive or an egg, or ask a finder of someone else's."""
    finders = [each for each in sys.meta_path if hasattr(each, "find_distributions")]
    places = list(map(str, sys.path))
    if finders != [PathFinder] or any(p.endswith(".egg") or os.path.isfile(p) for p in places):
        from importlib.metadata import distributions

        return distributions()
    return [_Folder(place, name) for place in places for name in _metadata_folders(place)]


def _metadata_folders(place: str) -> list[str]:
    with suppress(OSError, ValueError):
        names = os.listdir(place or os.curdir)
        return [name for name in names if name.lower().endswith((".dist-info", ".egg-info"))]
    return []


class _Folder:
    """A distribution's metadata in an ordinary folder. `pathlib` is too slow for so many."""

    def __init__(self, place: str, name: str) -> None:
        self._place, self._name = place, name

    def read_text(self, filename: str) -> str:
        with open(os.path.join(self._place, self._name, filename), encoding="utf-8") as file:
            return file.read()

    def locate_file(self, path: str) -> str:
        return self._place
