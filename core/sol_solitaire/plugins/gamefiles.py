"""Games in Python files, which are run without being installed."""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import Distribution
from os import PathLike, fspath
from pathlib import Path
from types import ModuleType

from sol_solitaire.model.errors import FileError, did_you_mean
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import Package, split_game_path
from sol_solitaire.plugins.faults import authors_files, mistake, trace
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.rules.game import GameType, Origin
from sol_solitaire.storage.files import read_stored

_latest: dict[str, tuple[str, dict[str, GameType]]] = {}
"""For each file's module, the source that was last run, and the games that it gave."""


def game_in(place: PathLike[str]) -> GameType:
    """The game in a file. Of several, it is the one whose id follows a colon, or else names it."""
    file, id = split_game_path(fspath(place)) or (fspath(place), None)
    games = _read(path := Path(file).expanduser())
    if game := games.get(id or _usual(path, list(games))):
        return game
    advice = did_you_mean(id or "", games) or f" Say which, as in {path}:{next(iter(games))}"
    raise FileError(str(path), None, f"It declares {listed(games)}.{advice}")


def names_in(path: Path) -> dict[str, str]:
    """The id of each game in a file, with the name that it has there, if it has one."""
    games = _read(path)
    names = _declared(sys.modules[_module_name(path)])
    return {id: names.get(id, ("",))[0] for id in games}


def games_of(path: Path, source: str) -> dict[str, GameType]:
    """The games that a file's source declares. After a mistake, its earlier ones still work."""
    name = _module_name(path)
    if name in _latest and _latest[name][0] == source:
        return _latest[name][1]
    module, earlier = ModuleType(name), sys.modules.get(name)
    module.__file__, authors_files[name] = str(path.absolute()), str(path)
    sys.modules[name] = module  # Dataclasses and type hints look for it there.
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, module.__file__, "exec", dont_inherit=True), vars(module))
        plugins().forget(earlier)
        plugins().register(module, _FilePackage(path))
        found = {id: game for id, (_, game) in _declared(module).items()}
        found |= {game.id: game for game in plugins().games_of(module) or ()}
        if not found:
            cause = 'It declares no game. Mark a function with @sol.game("my-game").'
            raise FileError(str(path), None, cause)
    except (Exception, SystemExit) as error:
        trace(error)
        plugins().forget(sys.modules.pop(name))
        if earlier:
            plugins().register(earlier, _FilePackage(path))
            sys.modules[name] = earlier
        fault = mistake(error, str(path))
        if isinstance(error, ModuleNotFoundError) and (path.parent / f"{error.name}.py").exists():
            fault.cause += ". A game's file cannot import the files beside it."
        raise fault from error
    usual = _usual(path, list(found))
    games = {
        id: replace(game, _origin=Origin(path, source, str(path) + f":{id}" * (id != usual)))
        for id, game in found.items()
    }
    _latest[name] = source, games
    return games


def _read(path: Path) -> dict[str, GameType]:
    return games_of(path, read_stored(path))


def _module_name(path: Path) -> str:
    return f"sol_file_{sha256(bytes(path.absolute())).hexdigest()[:12]}"


def _declared(module: ModuleType) -> dict[str, tuple[str, GameType]]:
    """By id, each game in a module and its name there, less those that it only builds on."""
    games = {each.id: (n, each) for n, each in vars(module).items() if isinstance(each, GameType)}
    own = {id: each for id, each in games.items() if each[1].function.__module__ == module.__name__}
    return own or games


def _usual(path: Path, ids: list[str]) -> str:
    return ids[0] if len(ids) == 1 else path.stem.replace("_", "-").lower()


class _FilePackage(Package):
    """A file, as the owner of the hooks in it."""

    def __init__(self, path: Path) -> None:
        super().__init__(Distribution.at(path), [])
        self.name = str(path)
