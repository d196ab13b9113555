"""The installed plugins, listed without importing any."""

from dataclasses import dataclass

from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.manager import plugins


@dataclass(frozen=True)
class InstalledPlugin:
    """A distribution that has entry points for sol."""

    name: str
    version: str
    carried: bool
    """Whether it came inside sol's own wheel, where no installer can see it."""
    provides: list[str]
    """The names of its entry points."""
    requires: list[str]
    """The names of the distributions that it depends on."""


def installed_plugins() -> list[InstalledPlugin]:
    """Every plugin by name, disabled ones too, without importing any."""
    return [
        InstalledPlugin(
            package.name,
            package.version,
            package.carried,
            [point.name for point in package.entry_points or ()],
            list(package.requirements()),
        )
        for package, *_ in copies_of_each()
    ]


def copies_of_each() -> list[list[Package]]:
    """Each plugin's copies, the one in use first."""
    copies: dict[str, list[Package]] = {}
    for package in plugins().packages:
        if package.entry_points != []:
            copies.setdefault(package.name, []).append(package)
    return [copies[name] for name in sorted(copies)]
