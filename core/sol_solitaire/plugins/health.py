"""Which plugins are installed, and how each one is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sol_solitaire.plugins.discovery import GAMES, Entry, Package
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.manager import instance_of, plugins
from sol_solitaire.plugins.registry import catalogued, clash, declared, entries_on_offer
from sol_solitaire.plugins.requirements import is_newer, names_needed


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
            names_needed(package.requirements),
        )
        for package, *_ in copies_of_each()
    ]


def copies_of_each() -> list[list[Package]]:
    """Each plugin's copies, the one in use first."""
    copies: dict[str, list[Package]] = {}
    for package in plugins().packages:
        copies.setdefault(package.name, []).append(package)
    return [copies[key] for key in sorted(copies)]


@dataclass(frozen=True)
class Health:
    """How one distribution is."""

    name: str
    version: str
    origin: Literal["carried", "installed"]
    provides: list[str]
    health: Literal["ok", "broken", "disabled"]
    notes: list[str]


def examine() -> list[Health]:
    """Load every plugin, try every game, and report on each distribution."""
    manager = plugins()
    for entry in entries_on_offer():
        package, id = entry.package, entry.point.name
        try:
            game = declared(entry)
            # A carried game was dealt when the wheel was built, and dealing them all is slow.
            (game.function if catalogued(entry) else game)()
        except PluginError as error:
            manager.report(error)
        except (Exception, SystemExit) as error:
            manager.report(PluginError(package.name, cause_of(error)))
        if message := clash(id):
            manager.report(PluginError(package.name, message))
        for rival, _ in manager.entries(GAMES, id):
            if rival.carried and not package.carried:
                manager.note_replacement(f"game {id}", rival, package)
    notes = [*manager.answers("sol_plugin_note", instance_of(str)), *manager.notes]
    return [
        _health(first, shadowed, [note for owner, note in notes if owner is first])
        for first, *shadowed in copies_of_each()
    ]


def _health(package: Package, shadowed: list[Package], own_notes: list[str]) -> Health:
    points = package.entry_points or []
    faults = [fault.cause for fault in plugins().faults if fault.plugin == package.name]
    if package.entry_points is None:
        faults.append("Its entry_points.txt is malformed.")
    off = [point.name for point in points if plugins().is_off(Entry(package, point))]
    all_off = bool(off) and len(off) == len(points)
    notes = [*faults, *own_notes, *_older(package, shadowed)]
    return Health(
        name=package.name,
        version=package.version,
        origin="carried" if package.carried else "installed",
        provides=[point.name for point in points],
        health="disabled" if all_off else "broken" if faults else "ok",
        notes=notes + [f"{name} is disabled." for name in off if not all_off],
    )


def _older(package: Package, shadowed: list[Package]) -> Iterator[str]:
    for other in shadowed:
        if other.carried and is_newer(other.version, package.version):
            yield f"It is older than the {other.version} that sol carries, which it hides."
