"""Who made a game: sol, or a plugin. A stored file names the maker, since two may use one id.

Files from before 0.3.0 name none, and are migrated with the help of `earlier_games.toml`.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from sol_solitaire.plugins.discovery import Package

SOL = "sol"
"""The maker of sol's own games. That of any other is the name of its distribution."""

_AUTHOR = "The sol contributors"


def maker(package: Package, packages: Sequence[Package]) -> str:
    """The maker of a distribution's games. A separate copy of a carried one is sol's too."""
    if package.carried or package.field("Author") == _AUTHOR:
        return SOL
    is_a_copy = any(each.carried and each.name == package.name for each in packages)
    return SOL if is_a_copy else package.name


def is_sols_unless_marked(id: str, *, is_replaced: bool) -> bool:
    """Whether a file that names no maker means sol's game, which a plugin's may have replaced."""
    tables = ["reserved"] if is_replaced else ["reserved", "contributed"]
    return any(id in ids for table in tables for ids in _earlier_games()[table].values())


def regrouped(name: str, packages: Sequence[Package]) -> set[str]:
    """The names that disable now what one name did before the games joined their families."""
    earlier = _earlier_games()
    games = (earlier["reserved"] | earlier["later"]).get(name)
    package = next((each for each in packages if each.name == name), None)
    if not games or (package and maker(package, packages) != SOL):
        return {name}
    if not package:
        return {f"{SOL}:{id}" for id in games}
    kept = {point.name for point in package.entry_points or ()}
    return {name, *(f"{SOL}:{id}" for id in games if id not in kept)}


@cache
def _earlier_games() -> dict[str, dict[str, list[str]]]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("earlier_games.toml").read_text("utf-8"))
