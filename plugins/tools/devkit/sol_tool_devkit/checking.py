"""What `sol check` does."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path

from sol_solitaire import GameType, SolError, counted
from sol_solitaire.testing import ConformanceError, check_game
from sol_solitaire.tools import InstalledPlugin, find_game, installed_plugins, say, solve

_SOL = "sol-solitaire"
_SOLVING_SECONDS = 0.1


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
    plugin = _provider(find_game(id), plugins)
    faults = list(_packaging_faults(plugin, id))
    say(*[f"FAILED packaging: {fault}" for fault in faults] or [f"ok packaging: {plugin.name}"])
    try:
        positions = check_game(id, deals=deals, moves=moves)
    except (ConformanceError, SolError) as error:
        say(*f"FAILED rules: {error}".splitlines())
        return False
    say(f"ok rules: {counted(positions, 'position')} of random play")
    say(*_solver(find_game(id)))
    return not faults


def _solver(game: GameType) -> Iterator[str]:
    """Which search the game gets. A slower one is no fault, but its author will want to know."""
    with suppress(SolError):  # No solver need be installed.
        usual = game()
        solution = solve(usual, usual.deal(game.seeds[0]), _SOLVING_SECONDS)
        if solution.engine:
            yield ". ".join(filter(None, [f"ok solver: {solution.engine}", solution.engine_note]))


def _provider(game: GameType, plugins: list[InstalledPlugin]) -> InstalledPlugin:
    """Of the distributions that have the game's id, the one whose game sol plays."""

    def declares_it(plugin: InstalledPlugin) -> bool:
        if plugin.carried:  # A plugin's module may have the same name, so go by the file.
            folder = str(_distribution(plugin).locate_file(""))
            return Path(game.function.__code__.co_filename).is_relative_to(folder)
        return any(
            each.function.__module__ == game.function.__module__
            for point in _distribution(plugin).entry_points.select(group="sol.games", name=game.id)
            if point.module in sys.modules  # One that is disabled must not be imported.
            for each in getattr(point.load(), "sol_games", list)()
        )

    having_id = [plugin for plugin in plugins if game.id in plugin.provides]
    having_id.sort(key=lambda plugin: not plugin.carried)
    return having_id[0] if len(having_id) == 1 else max(having_id, key=declares_it)


def _distribution(plugin: InstalledPlugin) -> Distribution:
    return list(distributions(name=plugin.name))[-1 if plugin.carried else 0]


def _packaging_faults(plugin: InstalledPlugin, id: str) -> Iterator[str]:
    if "sol" in plugin.requires:
        yield f'It depends on "sol", which is someone else\'s package. Write "{_SOL}".'
    elif _SOL not in plugin.requires:
        yield f'It does not depend on "{_SOL}". Add that to dependencies in pyproject.toml.'
    for point in _distribution(plugin).entry_points:
        if point.group in ("sol.plugins", "sol.games"):
            try:
                point.load()
            except Exception as error:
                yield f"Its entry point {point.name} does not load: {error}. Is it in the wheel?"
    point = next(iter(_distribution(plugin).entry_points.select(group="sol.games", name=id)))
    for game in getattr(point.load(), "sol_games", list)():
        if game.id not in plugin.provides:
            yield f'{game.id} has no entry point. Add: {game.id} = "{point.value}"'
