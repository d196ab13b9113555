"""Searching the installed games, by name or by what they are like."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import installed_games, search_key
from sol_solitaire.rules.game import Game, GameType

KINDS = ("building", "pairing", "open")
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
_NEAR_ENOUGH = 0.75


class Listed:
    """An installed game. Its rules are made only when something needs them."""

    def __init__(self, package: Package, type: GameType) -> None:
        self.package, self.type = package, type
        names = (type.title, type.id, *type.aliases, type.family or "")
        self.names = [search_key(name) for name in names]

    @cached_property
    def game(self) -> Game | None:
        """With its default options. If it has a fault, that is reported."""
        try:
            return self.type()
        except (Exception, SystemExit) as error:
            plugins().report(PluginError(self.package.name, cause_of(error)))
            return None

    @property
    def packs(self) -> int:
        """How many packs it takes."""
        return -(-len(self.game.rules.pack) // 52) if self.game else 0

    @property
    def kinds(self) -> list[str]:
        """`building` or `pairing`; `open` if every card shows from the start; and its tags."""
        if not (game := self.game):
            return []
        pairs = any(kind.removes_pairs for kind in game.rules.kinds)
        is_open = not game.unseen(game.deal(self.type.seeds[0]))
        return ["pairing" if pairs else "building", *["open"] * is_open, *self.type.tags]

    def traits(self) -> set[str]:
        """What it is like, in each way that someone might type it."""
        numbers = (self.packs, _NUMBERS.get(self.packs, self.packs))
        packs = (f"{n}{noun}" for n in numbers for noun in ("pack", "packs", "deck", "decks"))
        return set(map(search_key, [*self.kinds, self.type.skill or "", *packs]))


def catalogue() -> list[Listed]:
    """Every game that loads, by id."""
    return [Listed(package, game) for package, game in installed_games()]


def search(games: Sequence[Listed], text: str, *, typos: bool = True) -> list[Listed]:
    """Those with the text in a name. Failing that, those that it describes; or it is a typo."""
    key = search_key(text)
    return (
        [each for each in games if any(key in name for name in each.names)]
        or [each for each in games if key in each.traits()]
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
