"""Finding a game by any of its names. Given its id, only that game is imported."""

import copyreg
from collections.abc import Callable, Iterable, Iterator, Sequence

from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.model.phrases import listed
from sol_solitaire.plugins.discovery import GAMES, Package
from sol_solitaire.plugins.faults import PluginError
from sol_solitaire.plugins.manager import Entry, instance_of, plugins
from sol_solitaire.plugins.precedence import is_later, is_own
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.text.plain import quoted

NO_GAMES = (
    "No game is installed. Each is a plugin: from sol's source folder,"
    " try pip install ./plugins/games/NAME"
)
Loaded = Sequence[tuple[Entry, GameType | None]]
"""Entry points, each with its game if that loads."""

_later_games: set[tuple[str, Callable[..., object]]] = set()
_makers: dict[tuple[str, Callable[..., object]], str] = {}


def load_game(name: str, /, **options: object) -> Game:
    """An installed game, by its id, title or alias. Options are Python values or their text."""
    return find_game(name)(**options)


def game_ids() -> list[str]:
    """The id of every installed game, without importing any."""
    return list(dict.fromkeys(entry.point.name for entry in plugins().entries(GAMES)))


def own_game_ids() -> set[str]:
    """The id of every installed game that is sol's own, even if it is disabled."""
    entries = plugins().entries(GAMES) + plugins().entries(GAMES, off=True)
    return {entry.point.name for entry in entries if is_own(entry.package)}


def maker_of(game: GameType) -> str | None:
    """The name of the distribution that a game came from, or None if it is one of sol's."""
    return _makers.get((game.id, game.function))


def find_game(name: str) -> GameType:
    """The game that a name stands for, in any case and with or without punctuation."""
    key = search_key(name)
    entries = plugins().entries(GAMES, name) or _with_id(key, plugins().entries(GAMES))
    if firm := [entry for entry in entries if not entry.is_later_game]:
        return declared(_only(name, firm))
    if entries:
        return declared(_only(name, _called(key, _strangers_games()) or entries))
    disabled = _with_id(key, plugins().entries(GAMES, off=True))
    if all(entry.is_later_game for entry in disabled):
        games = _strangers_games() if disabled else list(_games_on_offer())
        if entries := _called(key, games):
            return declared(_only(name, entries))
    if disabled:
        raise SolError(f"{name} is disabled. Try: sol plugins enable {disabled[0].point.name}")
    if not game_ids():
        raise SolError(NO_GAMES)
    advice = did_you_mean(name, game_ids()) or " sol list shows the installed games."
    raise SolError(f"There is no game {quoted(name)}.{advice}")


def is_later_game(game: GameType) -> bool:
    """Whether sol added it after its first release. A stored file says so, as `from_sol`."""
    return (game.id, game.function) in _later_games


def stored_game(id: str, from_sol: bool) -> GameType:
    """The game that a stored file was made with, whoever has its id now."""
    if from_sol:
        if entries := [entry for entry in plugins().entries(GAMES, id) if entry.is_later_game]:
            return declared(_only(id, entries))
        raise SolError(f"It was made with sol's own {id}, which is disabled or not installed.")
    if is_later_game(game := find_game(id)):
        raise SolError(
            f"It was made with a plugin's {id}, not with sol's own. Install or enable that plugin."
        )
    return game


def installed_games() -> Iterator[tuple[Package, GameType]]:
    """Every game that loads and has not given way, by id. One that does not load is reported."""
    return ((entry.package, game) for entry, game in _games_on_offer())


def entries_on_offer() -> Iterator[Entry]:
    """The entry point of each game that has not given way, by id. None of sol's is imported."""
    strangers = _strangers_games()
    return (entry for entry in plugins().entries(GAMES) if not _rivals(entry, strangers))


def note_names_that_give_way() -> None:
    """Note each later id, title and alias that a stranger's game has taken."""
    strangers = _strangers_games()
    for entry in plugins().entries(GAMES):
        for rival in _rivals(entry, strangers):
            plugins().note_giving_way(entry.package, f"game {entry.point.name}", rival.package)
    for entry, game in _games_on_offer():
        for name in (game.title, *game.aliases):
            if _is_later_name(entry, key := search_key(name)):
                for rival in _called(key, strangers):
                    what = f"name {name} for {game.id}"
                    plugins().note_giving_way(entry.package, what, rival.package)


def declared(entry: Entry) -> GameType:
    """The game that an entry point stands for. Raises PluginError."""
    id, plugin = entry.point.name, plugins().load(entry)
    answers = plugins().ask(plugin, "sol_games", _game_types)
    games = [game for answer in answers for game in answer]
    for game in games:
        if game.id == id:
            if entry.is_later_game:
                _later_games.add((id, game.function))
            if not is_own(entry.package):
                _makers[id, game.function] = entry.package.name
            return game
    cause = f"{entry.point.value} has no sol_games() marked with @hookimpl"
    if answers:
        ids = listed(game.id for game in games) or "no game"
        cause = f"its entry point is named {id}, but its sol_games() gives {ids}"
    raise PluginError(entry.package.name, cause)


def claimants(id: str) -> list[Entry]:
    """The entry points that have an id, less any that give way. More than one is a clash."""
    entries = plugins().entries(GAMES, id)
    return [entry for entry in entries if not entry.is_later_game] or entries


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


def _games_on_offer() -> Iterator[tuple[Entry, GameType]]:
    for entry in entries_on_offer():
        try:
            yield entry, declared(entry)
        except PluginError as error:
            plugins().report(error)


def _strangers_games() -> Loaded:
    """One that does not load keeps its id. Its fault is no concern of whoever asks for another."""
    games: list[tuple[Entry, GameType | None]] = []
    for entry in plugins().strangers_entries(GAMES):
        try:
            games.append((entry, declared(entry)))
        except PluginError:
            games.append((entry, None))
    return games


def _rivals(entry: Entry, strangers: Loaded) -> list[Entry]:
    """The strangers' games to which a game gives way whole, since they answer to its id."""
    may_give_way = strangers and entry.is_later_game
    return _called(search_key(entry.point.name), strangers) if may_give_way else []


def _called(key: str, games: Loaded) -> list[Entry]:
    """The games with the best right to a name: by id, title, alias, and last by a later name."""
    by_id = _with_id(key, (entry for entry, _ in games))
    titled = [entry for entry, game in games if game and search_key(game.title) == key]
    aliased = [entry for entry, game in games if game and key in map(search_key, game.aliases)]
    for entries in (titled, aliased):
        if firm := [entry for entry in entries if not _is_later_name(entry, key)]:
            return by_id or firm
    return by_id or titled or aliased


def _with_id(key: str, entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if search_key(entry.point.name) == key]


def _is_later_name(entry: Entry, key: str) -> bool:
    return is_later(entry.package, "called", f"{entry.point.name} {key}")


def _only(name: str, entries: list[Entry]) -> Entry:
    ids = list(dict.fromkeys(entry.point.name for entry in entries))
    if len(ids) > 1:
        raise SolError(f"{quoted(name)} is a name of {listed(ids)}. Say which.")
    # A title or an alias is no way round a clash of ids.
    equals = entries if entries[0].is_later_game else claimants(ids[0])
    if len({entry.package for entry in equals}) > 1:
        raise SolError(clash(equals))
    return entries[0]


def _reload(id: str, options: dict[str, str], from_sol: bool) -> Game:
    return (stored_game(id, True) if from_sol else find_game(id))(**options)


copyreg.pickle(Game, lambda game: (_reload, (game.id, game.options, is_later_game(game.type))))
