"""Finding games, commands and formats by name. Given its id, only that game is imported."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import GAMES, Package
from sol_solitaire.plugins.faults import PluginError
from sol_solitaire.plugins.manager import Entry, instance_of, plugins
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.text.plain import quoted

if TYPE_CHECKING:
    from sol_solitaire.plugins.hooktypes import Format

NO_GAMES = (
    "No game is installed. Each is a plugin: from sol's source folder,"
    " try pip install ./plugins/games/NAME"
)
T = TypeVar("T")


def load_game(name: str, /, **options: object) -> Game:
    """An installed game, by its id, title or alias. Options are Python values or their text."""
    return find_game(name)(**options)


def game_ids() -> list[str]:
    """The id of every installed game, without importing any."""
    return list(dict.fromkeys(entry.point.name for entry in plugins().entries(GAMES)))


def find_game(name: str) -> GameType:
    """The game that a name stands for, in any case and with or without punctuation."""
    if entries := plugins().entries(GAMES, name):
        return declared(_only(entries))
    key = search_key(name)
    if ids := [id for id in game_ids() if search_key(id) == key]:
        return find_game(_one_of(name, ids))
    for entry in plugins().entries(GAMES, off=True):
        if search_key(entry.point.name) == key:
            raise SolError(f"{name} is disabled. Try: sol plugins enable {entry.point.name}")
    games = [game for _, game in installed_games()]
    titled = [game.id for game in games if search_key(game.title) == key]
    aliased = [game.id for game in games if key in map(search_key, game.aliases)]
    if titled or aliased:
        return find_game(_one_of(name, titled or aliased))
    if not game_ids():
        raise SolError(NO_GAMES)
    advice = did_you_mean(name, game_ids()) or " sol list shows the installed games."
    raise SolError(f"There is no game {quoted(name)}.{advice}")


def installed_games() -> Iterator[tuple[Package, GameType]]:
    """Every game that loads, by id. One that does not is reported."""
    for entry in plugins().entries(GAMES):
        try:
            yield entry.package, declared(entry)
        except PluginError as error:
            plugins().report(error)


def declared(entry: Entry) -> GameType:
    """The game that an entry point stands for. Raises PluginError."""
    id, plugin = entry.point.name, plugins().load(entry)
    games = plugins().ask(plugin, "sol_games", _game_types)
    for game in games or ():
        if game.id == id:
            return game
    cause = f"{entry.point.value} has no sol_games() marked with @hookimpl"
    if games is not None:
        ids = listed(game.id for game in games) or "no game"
        cause = f"its entry point is named {id}, but its sol_games() gives {ids}"
    raise PluginError(entry.package.name, cause)


def clash(entries: list[Entry]) -> str:
    """The message for an id that several distributions claim."""
    names = [entry.package.name for entry in entries]
    return (
        f"{listed(names)} {'both' if len(names) == 2 else 'all'} claim the game"
        f" {entries[0].point.name}. Keep one, and turn off the rest: sol plugins disable NAME"
    )


def search_key(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def _game_types(games: Iterable[object]) -> list[GameType]:
    return list(map(instance_of(GameType), games))


def _only(entries: list[Entry]) -> Entry:
    if len({entry.package for entry in entries}) > 1:
        raise SolError(clash(entries))
    return entries[0]


def _one_of(name: str, ids: list[str]) -> str:
    if len(set(ids)) > 1:
        raise SolError(f"{quoted(name)} is a name of {listed(ids)}. Say which.")
    return ids[0]


def _reload(id: str, options: dict[str, str]) -> Game:
    return load_game(id, **options)


copyreg.pickle(Game, lambda game: (_reload, (game.id, game.options)))


def plugin_functions(
    hook: str, what: str, reserved: Container[str]
) -> dict[str, tuple[Package, Callable[..., Any]]]:
    """The functions that plugins offer through a hook. A name that is taken is reported."""
    return _by_name(plugins().answers(hook, _callables), what, reserved)


def find_format(name: str) -> Format:
    """Another program's file format."""
    answers = plugins().answers("sol_formats", lambda all: {each.name: each for each in all})
    formats = _by_name(answers, "format", ())
    if name not in formats:
        known = f"There is {listed(formats)}." if formats else "No plugin adds one."
        raise SolError(f"There is no format {quoted(name)}. {known}")
    found: Format = formats[name][1]
    return found


def _callables(answer: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    if not all(isinstance(name, str) and callable(value) for name, value in answer.items()):
        raise TypeError("it must map names to functions")
    return dict(answer)


def _by_name(
    answers: Iterator[tuple[Package, dict[str, T]]],
    what: str,
    reserved: Container[str],
) -> dict[str, tuple[Package, T]]:
    found: dict[str, tuple[Package, T]] = {}
    # sol's own tools come first, so that installing a plugin takes no command away.
    for package, offers in sorted(answers, key=lambda answer: not answer[0].carried):
        for name, value in offers.items():
            if name in reserved or name in found:
                owner = "sol itself" if name in reserved else found[name][0].name
                remedy = "" if name in reserved else f" To use it: sol plugins disable {owner}"
                cause = f"its {what} {name} is left out, since {owner} has one.{remedy}"
                plugins().report(PluginError(package.name, cause))
            else:
                found[name] = package, value
    return found
