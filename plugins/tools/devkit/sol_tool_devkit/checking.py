"""What `sol check` does."""

from collections.abc import Iterator
from importlib.metadata import distribution, entry_points

from sol_solitaire import SolError, counted
from sol_solitaire.testing import ConformanceError, check_game
from sol_solitaire.tools import InstalledPlugin, find_game, installed_plugins, say

_SOL = "sol-solitaire"


def report(name: str, deals: int, moves: int) -> bool:
    """Print how the game does, and say whether it passed."""
    plugins = installed_plugins()
    try:
        id = find_game(name).id
    except SolError as error:
        if not any(name in each.provides or each.name == f"sol-game-{name}" for each in plugins):
            raise
        say(f"FAILED loading: {error}")
        return False
    plugin = next(each for each in plugins if id in each.provides)
    faults = list(_packaging_faults(plugin, id))
    say(*[f"FAILED packaging: {fault}" for fault in faults] or [f"ok packaging: {plugin.name}"])
    try:
        positions = check_game(id, deals=deals, moves=moves)
    except (ConformanceError, SolError) as error:
        say(*f"FAILED rules: {error}".splitlines())
        return False
    say(f"ok rules: {counted(positions, 'position')} of random play")
    return not faults


def _packaging_faults(plugin: InstalledPlugin, id: str) -> Iterator[str]:
    if "sol" in plugin.requires:
        yield f'It depends on "sol", which is someone else\'s package. Write "{_SOL}".'
    elif _SOL not in plugin.requires:
        yield f'It does not depend on "{_SOL}". Add that to dependencies in pyproject.toml.'
    for point in distribution(plugin.name).entry_points:
        if point.group in ("sol.plugins", "sol.games"):
            try:
                point.load()
            except Exception as error:
                yield f"Its entry point {point.name} does not load: {error}. Is it in the wheel?"
    point = next(iter(entry_points(group="sol.games", name=id)))
    for game in getattr(point.load(), "sol_games", list)():
        if game.id not in plugin.provides:
            yield f'{game.id} has no entry point. Add: {game.id} = "{point.value}"'
