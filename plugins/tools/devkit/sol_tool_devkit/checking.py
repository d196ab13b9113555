"""What `sol check` does."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import Distribution, EntryPoint, distributions
from traceback import print_exception
from typing import NamedTuple

from packaging.utils import canonicalize_name
from pluggy import PluginManager

from sol_solitaire import GameType, SolError, counted
from sol_solitaire.testing import ConformanceError, Review, review_game, run_sol
from sol_solitaire.tools import InstalledPlugin, find_game, installed_plugins, maker_of, say, solve

_SOL = "sol-solitaire"
_SOLVING_SECONDS = 0.1


class Effort(NamedTuple):
    """How long to look, as `review_game` takes it."""

    deals: int
    moves: int
    seconds: float


def report(name: str, effort: Effort) -> bool:
    """Print how a game or a whole distribution does, and say whether it passed."""
    plugins = installed_plugins()
    try:
        game = find_game(name)
    except SolError as error:
        if isinstance(name, os.PathLike):
            say(f"FAILED loading: {error}")
            return False
        for plugin in plugins:
            if plugin.name == canonicalize_name(name) or name in _ids(plugin, "sol.plugins"):
                return _report_distribution(plugin, effort)
        if not any(name in each.provides or each.name == f"sol-game-{name}" for each in plugins):
            raise
        say(f"FAILED loading: {error}")
        return False
    if game.path:
        return _report_game(game, name, effort)
    return all([_report_packaging(_provider(game, plugins)), _report_game(game, game.id, effort)])


def _report_distribution(plugin: InstalledPlugin, effort: Effort) -> bool:
    passed = [_report_packaging(plugin)]
    if _ids(plugin, "sol.plugins"):
        passed.append(_report_tools(plugin))
    for id in _ids(plugin, "sol.games"):
        say("", f"{id}:")
        try:
            game = find_game(id)
        except SolError as error:
            say(f"FAILED loading: {error}")
            passed.append(False)
        else:
            passed.append(_report_game(game, id, effort))
    return all(passed)


def _report_packaging(plugin: InstalledPlugin) -> bool:
    faults = list(dict.fromkeys(_packaging_faults(plugin)))
    say(*[f"FAILED packaging: {fault}" for fault in faults] or [f"ok packaging: {plugin.name}"])
    return not faults


def _report_tools(plugin: InstalledPlugin) -> bool:
    """`sol plugins` loads every hook, builds every command and notes each name that is taken."""
    for each in json.loads(run_sol("plugins", "--json").stdout):
        if each["name"] == plugin.name and each["health"] == "broken":
            say(f"FAILED tools: {' '.join(each['notes'])}")
            return False
    for point in _distribution(plugin).entry_points.select(group="sol.plugins"):
        tool, hooks = point.load(), PluginManager("sol")
        hooks.register(tool)
        if not hooks.get_hookcallers(tool):
            say(f"warning: {point.value} has no function that is marked with @hookimpl.")
    say("ok tools: sol knows its hooks, and its names are free")
    return True


def _report_game(game: GameType, name: str, effort: Effort) -> bool:
    try:
        review = review_game(name, **effort._asdict())
    except (ConformanceError, SolError) as error:
        if os.environ.get("SOL_DEBUG", "") not in ("", "0"):
            print_exception(error)
        say(*f"FAILED rules: {error}".splitlines())
        return False
    say(f"ok rules: {_how_far(game, review)}")
    if win := review.solver_win:
        say(f"ok ending: along a win of deal {win.seed}, in {counted(len(win.turns), 'move')}")
    elif review.won:
        say("ok ending: along a win by random play")
    elif effort.seconds:
        say(
            f"warning: No win was found in {effort.seconds:g} s, so the end of the game is not"
            " checked. Can it be won? --time looks for longer."
        )
    say(*_solver(game), *(f"warning: {each}" for each in review.warnings))
    return True


def _how_far(game: GameType, review: Review) -> str:
    has_homes = game().piles.home and not review.won
    home = f", at most {counted(review.most_home, 'card')} home" if has_homes else ""
    return f"{counted(review.plays, 'game')} of random play, {review.won or 'none'} won{home}"


def _solver(game: GameType) -> Iterator[str]:
    """Which search the game gets. A slower one is no fault, but its author will want to know."""
    with suppress(SolError):  # No solver need be installed.
        usual = game()
        solution = solve(usual, usual.deal(game.seeds[0]), _SOLVING_SECONDS)
        if solution.engine:
            yield ". ".join(filter(None, [f"ok solver: {solution.engine}", solution.engine_note]))


def _provider(game: GameType, plugins: list[InstalledPlugin]) -> InstalledPlugin:
    """Of the distributions that have the game's id, the one whose game sol plays."""
    having_id = (plugin for plugin in plugins if game.id in plugin.provides)
    return min(having_id, key=lambda plugin: (plugin.name != maker_of(game), not plugin.carried))


def _distribution(plugin: InstalledPlugin) -> Distribution:
    return next(iter(distributions(name=plugin.name)))


def _ids(plugin: InstalledPlugin, group: str) -> list[str]:
    """The names of its entry points in a group. A malformed list of them has none."""
    points = _distribution(plugin).entry_points.select(group=group) if plugin.provides else ()
    return [point.name for point in points]


def _packaging_faults(plugin: InstalledPlugin) -> Iterator[str]:
    if "sol" in plugin.requires:
        yield f'It depends on "sol", which is someone else\'s package. Write "{_SOL}".'
    elif _SOL not in plugin.requires:
        yield f'It does not depend on "{_SOL}". Add that to dependencies in pyproject.toml.'
    if not plugin.provides:
        yield "Its entry points cannot be read."
        return
    for point in _distribution(plugin).entry_points:
        if point.group not in ("sol.plugins", "sol.games"):
            continue
        try:
            declared = _games_beside(point)
        except Exception as error:
            yield f"Its entry point {point.name} does not load: {error}. Is it in the wheel?"
            continue
        for id, value in declared.items():
            if id not in _ids(plugin, "sol.games"):
                yield f'{id} has no entry point in sol.games. Add: {id} = "{value}"'


def _games_beside(point: EntryPoint) -> dict[str, str]:
    """The id of each game that an entry point's module offers, with the value that names it."""
    if not isinstance(named := point.load(), GameType):
        return {game.id: point.value for game in getattr(named, "sol_games", list)() or ()}
    return {
        game.id: f"{point.module}:{name}"
        for name, game in vars(sys.modules[point.module]).items()
        if isinstance(game, GameType) and game.function.__module__ == point.module
    }
