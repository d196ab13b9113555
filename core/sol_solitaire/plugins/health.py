"""How each installed plugin is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sol_solitaire.plugins.discovery import GAMES, Package, release
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.games import clash, installed_games
from sol_solitaire.plugins.inventory import copies_of_each
from sol_solitaire.plugins.manager import Entry, instance_of, plugins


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
    """Load every plugin, deal every game, and report on each distribution."""
    host = plugins()
    for package, game in installed_games():
        try:
            game()
        except (Exception, SystemExit) as error:
            host.report(PluginError(package.name, cause_of(error)))
        if len(claims := host.entries(GAMES, game.id)) > 1:
            host.report(PluginError(package.name, clash(claims)))
    notes = list(host.answers("sol_plugin_note", instance_of(str)))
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
        if other.carried and release(other.version) > release(package.version):
            yield f"It is older than the {other.version} that sol carries, which it hides."
