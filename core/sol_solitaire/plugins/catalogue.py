"""Searching the installed games, by name or by what they are like."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from operator import attrgetter

from sol_solitaire.plugins.discovery import Entry
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import (
    catalogued,
    declared,
    entries_on_offer,
    game_ids,
    search_key,
)
from sol_solitaire.rules.about import About, is_open
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.text.related import Relatives

KINDS = ("building", "pairing", "open")
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
_NEAR_ENOUGH, _MOST_WORDS, _MOST_COMPLETIONS = 0.75, 12, 30
_ONLY_IN_PHRASES = {"no", "foundations", "in", "suit", *_NUMBERS.values(), "packs", "decks"}
"""Words of titles that a search more likely means as part of a description."""
_SYNONYMS = {"freecells": "cells", "wellknown": "popular", "runs": "groups", "noruns": "nogroups"}
_FILLERS = {"a", "and", "game", "games", "with"}


class Listed:
    """An installed game. If sol carries it, it is imported only when something needs its rules."""

    def __init__(self, entry: Entry, about: About) -> None:
        self.package, self.about, self._entry = entry.package, about, entry

    @cached_property
    def names(self) -> list[str]:
        """Its title, id, aliases, presets and family, as they are searched."""
        about = self.about
        names = about.title, about.id, *about.aliases, *about.presets, about.family or ""
        return list(map(search_key, names))

    @property
    def type(self) -> GameType:
        """The game itself."""
        return declared(self._entry)

    @cached_property
    def _descriptions(self) -> set[str]:
        about = self.about
        numbers = (about.packs, _NUMBERS.get(about.packs, about.packs))
        packs = (f"{n}{noun}" for n in numbers for noun in ("pack", "deck"))
        inventors = [about.inventor, *about.inventor.split()] if about.inventor else []
        facts = *about.traits, *about.tags, about.skill, about.difficulty, *packs, *inventors
        return {_singular(search_key(fact)) for fact in facts if fact and fact != "and"}

    def is_like(self, key: str) -> bool:
        """Whether a search key gives a trait or a tag, or a fact such as its packs."""
        if key == "open" and key not in self._descriptions:
            return is_open(self.type()) if self.about.is_open is None else self.about.is_open
        return _singular(_SYNONYMS.get(key, key).replace("color", "colour")) in self._descriptions

    def answers_to(self, words: Sequence[str]) -> bool:
        """Whether the words fall into phrases that each describe it, or are in one of its names."""
        if not words:
            return True
        phrases = (("".join(words[:end]), words[end:]) for end in range(len(words), 0, -1))
        return any(self._has(phrase) and self.answers_to(rest) for phrase, rest in phrases)

    def _has(self, phrase: str) -> bool:
        about = self.about
        names = (word for name in (about.title, about.family or "") for word in name.split())
        is_named = phrase in self.names or phrase in map(search_key, names)
        is_named = is_named and phrase not in _ONLY_IN_PHRASES
        return is_named or phrase in _FILLERS or self.is_like(phrase)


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
    """The games with the text in a name, and those that it describes; or else near misses."""
    key, words = search_key(text), [*filter(None, map(search_key, text.split()))]
    can_describe = len(words) <= _MOST_WORDS and not _FILLERS.issuperset(words)
    return [
        each
        for each in games
        if any(key in name for name in each.names) or (can_describe and each.answers_to(words))
    ] or (_nearest(games, key) if typos else [])


def _singular(key: str) -> str:
    return key.removesuffix("s")


def to_complete(start: str) -> list[str]:
    """The ids that start so, the best known first. Of many, the least known are left out."""
    ids = [id for id in game_ids() if id.startswith(start)]
    if len(ids) < 2:
        return ids
    standings = {e.point.name: _standing(e) for e in entries_on_offer() if e.point.name in ids}
    for worst in (2, 1, 0):
        offered = [id for id in ids if standings[id] <= worst] or ids
        if len(offered) <= _MOST_COMPLETIONS:
            break
    return sorted(offered, key=standings.__getitem__)


def _standing(entry: Entry) -> int:
    """A game that someone has added counts as well known to them."""
    with suppress(PluginError):
        if plugins().maker(entry.package) == SOL:
            return (catalogued(entry) or _about(entry)).standing
    return 0


def relatives_of(game: GameType) -> Relatives:
    """The games that a rules page points to."""
    others = sorted((each.about for each in catalogue()), key=attrgetter("standing"))
    name = search_key(game.family or "")
    family = [each for each in others if name and search_key(each.family or "") == name]
    return Relatives(
        next((each.title for each in others if each.id == game.variant_of), None),
        [each.title for each in others if each.variant_of == game.id],
        [
            each.title
            for each in family
            if each.id not in (game.id, game.variant_of) and each.variant_of != game.id
        ],
    )


def best_first(games: Iterable[Listed], text: str) -> list[Listed]:
    """A whole name before the start of one, and a title before an alias or a family.

    Of games that match alike, the better known comes first.
    """
    key = search_key(text)

    def rank(each: Listed) -> tuple[int, ...]:
        ways = (
            (name != key) + (not name.startswith(key)) + (key not in name) for name in each.names
        )
        nearness, place = min((way + 2 * (place > 1), place) for place, way in enumerate(ways))
        return nearness, each.about.standing, place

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
