"""Searching the installed games, by name or by what they are like."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from sol_solitaire.plugins.discovery import Entry
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import catalogued, declared, entries_on_offer, search_key
from sol_solitaire.rules.about import About
from sol_solitaire.rules.game import Game, GameType

KINDS = ("building", "pairing", "open")
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
_NEAR_ENOUGH = 0.75


class Listed:
    """An installed game. If sol carries it, it is imported only when something needs its rules."""

    def __init__(self, entry: Entry, about: About) -> None:
        self.package, self.about, self._entry = entry.package, about, entry

    @cached_property
    def names(self) -> list[str]:
        """Its title, id, aliases and family, as they are searched."""
        about = self.about
        return list(map(search_key, (about.title, about.id, *about.aliases, about.family or "")))

    @property
    def type(self) -> GameType:
        """The game itself."""
        return declared(self._entry)

    @cached_property
    def kinds(self) -> list[str]:
        """`building` or `pairing`; `open` if every card shows from the start; and its tags."""
        game = self.type()
        pairs = any(kind.removes_pairs for kind in game.rules.kinds)
        is_open = not game.unseen(game.deal(game.type.seeds[0]))
        return [
            "pairing" if pairs else "building",
            *(["open"] if is_open else []),
            *self.about.tags,
        ]

    def is_like(self, key: str) -> bool:
        """Whether a search key gives its kind, a tag, its skill, difficulty or number of packs."""
        about = self.about
        numbers = (about.packs, _NUMBERS.get(about.packs, about.packs))
        packs = (f"{n}{noun}" for n in numbers for noun in ("pack", "packs", "deck", "decks"))
        kinds = self.kinds if key in KINDS else about.tags
        return key in map(search_key, [*kinds, about.skill or "", about.difficulty or "", *packs])


class ListedFile(Listed):
    """A game that is played from its file, and so has no entry point."""

    def __init__(self, game: Game) -> None:
        self.about, self._type = About.of(game.type, game.rules), game.type

    @property
    def type(self) -> GameType:
        return self._type


def catalogue() -> list[Listed]:
    """Every game that works, by id. One that does not is reported."""
    games = []
    for entry in entries_on_offer():
        try:
            games.append(Listed(entry, catalogued(entry) or _about(entry)))
        except PluginError as error:
            plugins().report(error)
    return games


def _about(entry: Entry) -> About:
    game, is_own = declared(entry), plugins().maker(entry.package) == SOL
    try:
        # sol's own are known to be sound, and checking them all would be slow.
        return About.of(game, game.function() if is_own else game().rules)
    except (Exception, SystemExit) as error:
        raise PluginError(entry.package.name, cause_of(error)) from error


def search(games: Sequence[Listed], text: str, *, typos: bool = True) -> list[Listed]:
    """The games with the text in a name; or else those that it describes; or else near misses."""
    key = search_key(text)
    return (
        [each for each in games if any(key in name for name in each.names)]
        or [each for each in games if each.is_like(key)]
        or (_nearest(games, key) if typos else [])
    )


def best_first(games: Iterable[Listed], text: str) -> list[Listed]:
    """A whole name before the start of one, and a title before an alias or a family."""
    key = search_key(text)

    def rank(each: Listed) -> tuple[int, int]:
        ways = (
            (name != key) + (not name.startswith(key)) + (key not in name) for name in each.names
        )
        return min((way + 2 * (place > 1), place) for place, way in enumerate(ways))

    return sorted(games, key=rank)


def _nearest(games: Sequence[Listed], key: str) -> list[Listed]:
    from difflib import SequenceMatcher

    def nearness(each: Listed) -> float:
        # A name may be only half typed.
        names = {part for name in each.names[:-1] for part in (name, name[: len(key)])}
        return max(SequenceMatcher(None, key, name).ratio() for name in names)

    near = {each: nearness(each) for each in games}
    return sorted(
        (each for each in games if near[each] >= _NEAR_ENOUGH), key=lambda each: -near[each]
    )
