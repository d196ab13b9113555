"""Finding a game by any of its names, and importing that game alone.

Where several games have a name, one that is installed comes before one that sol carries. Text is
never run as a file, since it may come from a stranger's move file or save. Only a path object is.
"""

import copyreg
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from os import PathLike
from os.path import isfile
from typing import Any

from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import CARRIED, GAMES, Entry, split_game_path
from sol_solitaire.plugins.faults import PluginError
from sol_solitaire.plugins.makers import SOL, is_sols_unless_marked
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.rules.about import CATALOGUE, About
from sol_solitaire.rules.game import Game, GameType, Origin, read_options
from sol_solitaire.rules.options import OptionValue
from sol_solitaire.text.plain import quoted

NO_GAMES = (
    "No game is installed. Each is a plugin: from sol's source folder,"
    " try pip install ./plugins/games/NAME"
)

_opened: dict[str, GameType] = {}
"""The games whose files the user has named, by id."""


def load_game(name: str | PathLike[str], /, **options: object) -> Game:
    """A game by any of its names, or by its file's `Path`. Options may be given as text."""
    game = find_game(name)
    return game(**preset_of(game, name) | read_options(game, options))


def preset_of(game: GameType, name: object) -> dict[str, OptionValue]:
    """The options that a name stands for, if it is that of one of a game's presets."""
    key = search_key(name) if isinstance(name, str) else None
    return next((dict(each) for own, each in game.presets.items() if search_key(own) == key), {})


def game_ids() -> list[str]:
    """The id of every installed game, without importing any."""
    return list(dict.fromkeys(entry.point.name for entry in plugins().entries(GAMES)))


def own_game_ids() -> set[str]:
    """The id of every installed game that is sol's own, even if it is disabled."""
    entries = plugins().entries(GAMES) + plugins().entries(GAMES, off=True)
    return {entry.point.name for entry in entries if plugins().maker(entry.package) == SOL}


def find_game(name: str | PathLike[str]) -> GameType:
    """The game that a name stands for, in any case and spelling; or the one in a file's `Path`."""
    if isinstance(name, PathLike):
        from sol_solitaire.plugins.gamefiles import game_in

        game = game_in(name)
        _opened[game.id] = game
        return game
    if split_game_path(name):
        raise SolError(
            f"{quoted(name)} is not a game's name. sol runs a file only if you name it on the"
            " command line, or give Python its Path."
        )
    key = search_key(name)
    if entries := plugins().entries(GAMES, name) or _with_id(key, plugins().entries(GAMES)):
        return declared(_only(name, entries))
    if disabled := _with_id(key, plugins().entries(GAMES, off=True)):
        raise SolError(f"{name} is disabled. Try: sol plugins enable {disabled[0].point.name}")
    if name in _opened:
        return _opened[name]
    if entries := _called(key):
        return find_game(_only(name, entries).point.name)
    if isfile(f"{name}.py"):  # noqa: PTH113
        advice = f"If it is in {name}.py, give that path as the game, or with --game."
        raise SolError(f"There is no game {quoted(name)}. {advice}")
    if not game_ids():
        raise SolError(NO_GAMES)
    advice = did_you_mean(name, game_ids()) or " sol list shows the installed games."
    raise SolError(f"There is no game {quoted(name)}.{advice}")


@cache
def maker_of(game: GameType) -> str:
    """Who made a game: `sol`, or else the name of its distribution or of its file."""
    if game.path:
        return game.path.name
    for entry in plugins().entries(GAMES, game.id):
        with suppress(PluginError):
            if entry.point.module in sys.modules and declared(entry).function is game.function:
                return plugins().maker(entry.package)
    return game.function.__module__  # It is not installed.


def unmarked_maker(id: str) -> str | None:
    """Whose game a stored file means if it names no maker: `sol`, or None for a plugin's."""
    entries = plugins().entries(GAMES, id)
    own = [entry for entry in entries if plugins().maker(entry.package) == SOL]
    is_replaced = set(own).isdisjoint(installed_first(entries))
    return SOL if own and is_sols_unless_marked(id, is_replaced=is_replaced) else None


def is_made_by(game: GameType, maker: str) -> bool:
    """Whether the maker in a stored file, which is empty if it names none, is the game's."""
    return _is_meant(maker_of(game), maker or unmarked_maker(game.id))


def stored_game(id: str, maker: str) -> GameType:
    """The game that a stored file was made with, whoever has its id now."""
    if id in _opened and maker_of(_opened[id]) == maker:
        return _opened[id]
    if split_game_path(maker):
        raise SolError(
            f"It was made with the game in the file {quoted(maker)}, which sol runs only if you"
            " name it. Give its path to sol play, or with --game."
        )
    meant, entries = maker or unmarked_maker(id), plugins().entries(GAMES, id)
    if own := [entry for entry in entries if _is_meant(plugins().maker(entry.package), meant)]:
        return declared(_only(id, own))
    if not entries and is_made_by(game := find_game(id), maker):
        return game  # Its author has changed its id, and kept the old one as an alias.
    whose = {SOL: "sol's own", None: "a plugin's"}.get(meant, f"{meant}'s")
    raise SolError(f"It was made with {whose} {id}, which is disabled or not installed.")


def entries_on_offer() -> Iterator[Entry]:
    """The entry point of each game that can be started, by id."""
    for _, alike in groupby(plugins().entries(GAMES), key=lambda entry: entry.point.name):
        yield from installed_first(list(alike))


def installed_first(entries: list[Entry]) -> list[Entry]:
    """The rivals for a name that count: the installed ones, or if there is none, the carried."""
    return [entry for entry in entries if not entry.package.carried] or entries


@cache
def declared(entry: Entry) -> GameType:
    """The game that an entry point stands for. Raises PluginError."""
    id, named = entry.point.name, plugins().load(entry)
    games = [named] if isinstance(named, GameType) else plugins().games_of(named)
    for game in games or ():
        if game.id == id:
            return game
    cause = (
        f"its entry point names {entry.point.value}, which is not a game."
        f' Name the function that @game declares, as in "{entry.point.module}:FUNCTION"'
    )
    if games is not None:
        ids = listed(game.id for game in games) or "no game"
        cause = f"its entry point is named {id}, but {entry.point.value} gives {ids}"
    raise PluginError(entry.package.name, cause)


def catalogued(entry: Entry) -> About | None:
    """What sol's wheel says of a carried game, which can be known without importing it."""
    fields = _catalogue().get(entry.point.name) if entry.package.carried else None
    return About(*fields) if fields else None


def clash(id: str) -> str | None:
    """The message for an id that several distributions claim with equal right; or None."""
    return _clash(installed_first(plugins().entries(GAMES, id)))


def search_key(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _catalogue() -> dict[str, list[Any]]:
    import json

    path = CARRIED / CATALOGUE
    return json.loads(path.read_bytes()) if path.exists() else {}


def _is_meant(maker: str, meant: str | None) -> bool:
    return maker == meant if meant else maker != SOL and not split_game_path(maker)


def _with_id(key: str, entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if search_key(entry.point.name) == key]


def _called(key: str) -> list[Entry]:
    """The games that have a name as their title; or if none has, as an alias."""
    titled, aliased = [], []
    for entry in entries_on_offer():
        try:
            game = catalogued(entry) or declared(entry)
        except PluginError as error:
            plugins().report(error)
            continue
        if search_key(game.title) == key:
            titled.append(entry)
        elif key in map(search_key, [*game.aliases, *game.presets]):
            aliased.append(entry)
    return titled or aliased


def _only(name: str, rivals: list[Entry]) -> Entry:
    entries = installed_first(rivals)
    if len(ids := dict.fromkeys(entry.point.name for entry in entries)) > 1:
        raise SolError(f"{quoted(name)} is a name of {listed(ids)}. Say which.")
    if message := _clash(entries):
        raise SolError(message)
    return entries[0]


def _clash(entries: list[Entry]) -> str | None:
    if len({entry.package for entry in entries}) < 2:
        return None
    names = [entry.package.name for entry in entries]
    return (
        f"{listed(names)} {'both' if len(names) == 2 else 'all'} claim the game"
        f" {entries[0].point.name}. Keep one, and turn off the rest: sol plugins disable NAME"
    )


def _unpickled(id: str, maker: str, options: dict[str, str], origin: Origin | None) -> Game:
    """A file's source travels with its game, since another machine may lack the file."""
    if not origin:
        return stored_game(id, maker)(**options)
    from sol_solitaire.plugins.gamefiles import games_of

    return games_of(origin.path, origin.source)[id](**options)


copyreg.pickle(Game, lambda g: (_unpickled, (g.id, maker_of(g.type), g.options, g.type._origin)))
