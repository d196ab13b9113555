"""Reading a game's rules again, after their author has edited them."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from sol_solitaire.plugins.discovery import GAMES, TOOLS
from sol_solitaire.plugins.faults import authors_files, mistake, trace
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import declared, find_game, maker_of, stored_game
from sol_solitaire.rules.game import Game, GameType


def reloaded(game: Game) -> Game:
    """The game as its source now stands, with those of its changed options that it still has."""
    with _forgotten(game.type):
        old = game.type
        new = find_game(Path(old._name)) if old.path else stored_game(old.id, maker_of(old))
        return new(**{n: value for n, value in game.changed_options.items() if n in new.options})


def edited_since(game: GameType, moment: float) -> Path | None:
    """The file that declares a game, if it has been saved since a time."""
    with suppress(OSError):
        file = Path(game.function.__code__.co_filename)
        if moment < file.stat().st_mtime < time.time():
            return file
    return None


@contextmanager
def _forgotten(game: GameType) -> Iterator[None]:
    """Have an installed game's package imported afresh. If that fails, the old one stays."""
    maker_of(game)  # It is remembered, and cannot be told once the module has gone.
    entries = [] if game.path else plugins().entries(GAMES, game.id)
    tops = {entry.point.module.partition(".")[0] for entry in entries}
    tools = [each for each in plugins().entries(TOOLS) if each.point.module.split(".")[0] in tops]
    old = _unimported(tops)
    authors_files.update({name: module.__file__ or name for name, module in old.items()})
    try:
        yield
        for entry in tools:
            plugins().load(entry)
    except (Exception, SystemExit) as error:
        trace(error)
        _unimported(tops)
        sys.modules.update(old)
        for entry in entries + tools:
            plugins().load(entry)
        raise mistake(error, str(game.path or game.function.__code__.co_filename)) from error


def _unimported(packages: set[str]) -> dict[str, ModuleType]:
    """Take out the modules of some packages, with their hooks and their games, and give them."""
    names = [name for name in sys.modules.copy() if name.partition(".")[0] in packages]
    modules = {name: sys.modules.pop(name) for name in names}
    for module in modules.values():
        plugins().forget(module)
    invalidate_caches()
    declared.cache_clear()
    return modules
