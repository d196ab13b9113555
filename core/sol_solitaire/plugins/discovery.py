"""Finding the installed plugins and their entry points, without importing any of them."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib.metadata import Distribution, EntryPoint, EntryPoints, PackageMetadata, distributions
from pathlib import Path
from typing import NamedTuple

from sol_solitaire.plugins.requirements import normalised

GAMES, TOOLS, WORDS = "sol.games", "sol.plugins", "sol.words"
CARRIED = Path(__file__).parent.parent / "_bundled"


class Package:
    """An installed distribution that has entry points for sol. Its metadata is read when needed."""

    def __init__(self, distribution: Distribution, entry_points: list[EntryPoint] | None) -> None:
        self._distribution = distribution
        self.entry_points = entry_points
        """Its entry points for sol, or None if the file that lists them is malformed."""

    @cached_property
    def name(self) -> str:
        """Its name, normalised."""
        return normalised(self.field("Name") or "a plugin with no name")

    @property
    def version(self) -> str:
        """Its version."""
        return self.field("Version") or "?"

    @cached_property
    def carried(self) -> bool:
        """Whether it came inside sol's own wheel."""
        return str(self._distribution.locate_file("")) == str(CARRIED)

    @cached_property
    def _metadata(self) -> PackageMetadata:
        return self._distribution.metadata

    def field(self, name: str) -> str | None:
        """A field of its metadata, if that can be read."""
        with suppress(LookupError, OSError, TypeError, ValueError):
            return next(iter(self._metadata.get_all(name) or ()), None)
        return None

    @property
    def words(self) -> EntryPoints:
        """The entry points of the words that it offers to other games."""
        listed = self._distribution.entry_points if self.entry_points else EntryPoints()
        return listed.select(group=WORDS)

    @property
    def requirements(self) -> list[str]:
        """The requirements that it declares."""
        return self._distribution.requires or []


class Entry(NamedTuple):
    """One entry point, with the distribution that has it."""

    package: Package
    point: EntryPoint


class TypedPath(str):
    """A game's file, as the user named it. Other text is never taken for a path, nor run."""

    def __fspath__(self) -> str:
        return str(self)


def split_game_path(text: str) -> tuple[str, str | None] | None:
    """The file and any id in `FILE.py` or `FILE.py:ID`; or None for other text."""
    found = ".py" in text.lower() and re.fullmatch(r"(?is)(.+\.py)(?::([\w-]+))?", text)
    return (found[1], found[2]) if found else None


def game_or_path(text: str) -> str:
    """What a user typed for a game. If it ends in `.py`, `find_game` will now run that file."""
    return TypedPath(text) if text and split_game_path(text) else text


def scan() -> Iterator[Package]:
    """Every plugin's distribution, in import order: a separate copy comes before a carried one."""
    if CARRIED.is_dir() and str(CARRIED) not in sys.path:
        sys.path.append(str(CARRIED))
    # `entry_points()` would fail altogether if any one distribution's list were malformed.
    for distribution in distributions():
        try:
            if points := [p for p in distribution.entry_points if p.group in (GAMES, TOOLS)]:
                yield Package(distribution, points)
        except (OSError, TypeError, ValueError):
            with suppress(OSError, ValueError):
                if "[sol." in (distribution.read_text("entry_points.txt") or ""):
                    yield Package(distribution, None)
