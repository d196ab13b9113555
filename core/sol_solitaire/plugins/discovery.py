"""Finding the entry points of installed plugins, without importing any of them."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import Distribution, EntryPoint, PackageMetadata, distributions
from pathlib import Path

from sol_solitaire.plugins.requirements import names_needed, normalised, unmet_bounds

GAMES, TOOLS = "sol.games", "sol.plugins"
CARRIED = Path(__file__).parent.parent / "_bundled"
CARRIED_PACKAGE = f"sol_solitaire.{CARRIED.name}"


@dataclass(eq=False)
class Package:
    """An installed distribution that has entry points for sol. Each fact is read when needed."""

    distribution: Distribution
    entry_text: str

    @cached_property
    def metadata(self) -> PackageMetadata:
        """The distribution's metadata."""
        return self.distribution.metadata

    @cached_property
    def name(self) -> str:
        """Its name, normalised."""
        return normalised(self._field("Name") or "a plugin with no name")

    @property
    def version(self) -> str:
        """Its version."""
        return self._field("Version") or "?"

    @cached_property
    def carried(self) -> bool:
        """Whether it came inside sol's own wheel."""
        return Path(str(self.distribution.locate_file(""))) == CARRIED

    @cached_property
    def entry_points(self) -> list[EntryPoint] | None:
        """Its entry points for sol, or None if the file that lists them is malformed."""
        try:
            return [each for each in self.distribution.entry_points if each.group in (GAMES, TOOLS)]
        except (TypeError, ValueError, AttributeError):
            return None

    def requirements(self) -> list[str]:
        """The names of the distributions that it depends on here."""
        return names_needed(self.metadata.get_all("Requires-Dist", []))

    def too_new(self) -> str | None:
        """Why it cannot run on this release of sol; or None."""
        return next(unmet_bounds(self.metadata.get_all("Requires-Dist", [])), None)

    def _field(self, name: str) -> str | None:
        return next(iter(self.metadata.get_all(name, [])), None)


def scan() -> Iterator[Package]:
    """Every such distribution, in import order: a separate copy comes before a carried one."""
    if CARRIED.is_dir() and str(CARRIED) not in sys.path:
        sys.path.append(str(CARRIED))
    for distribution in distributions():
        try:
            text = distribution.read_text("entry_points.txt")
        except (OSError, ValueError):
            continue
        if text and (GAMES in text or TOOLS in text):
            yield Package(distribution, text)
