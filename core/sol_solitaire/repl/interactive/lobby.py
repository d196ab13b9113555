"""Choosing a game, as a home screen has it: what to offer, and what each offer looks like."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from sol_solitaire.model.errors import SolError
from sol_solitaire.play import Play
from sol_solitaire.plugins.catalogue import Listed, ListedFile, best_first, catalogue, search
from sol_solitaire.plugins.dailies import game_of_the_day, today
from sol_solitaire.plugins.manager import explain, plugins
from sol_solitaire.plugins.registry import search_key
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Display, looks_of
from sol_solitaire.request import PlayRequest
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import Option, as_text
from sol_solitaire.storage import saves, settings
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import Search, State, Summary, summaries
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.plain import printable
from sol_solitaire.text.sight import Sight, sight_of

_OFFERED, _LOOKED_BACK = 3, 30
_FIRST = "first"
_NO_FAMILY = "Other games"


@dataclass(frozen=True)
class Offer:
    """A game to start, or a play to go on with."""

    heading: str
    title: str
    detail: str
    summary: str
    family: str
    difficulty: str
    """`easy`, `medium` or `hard`, or nothing if that is not known."""
    won: int
    played: int
    favourite: bool
    is_variant: bool
    """Whether a list of its family may keep it folded away."""
    _game: Listed = field(repr=False)
    _daily: bool = False
    _play: Save | Play | None = field(default=None, compare=False, repr=False)
    _options: tuple[tuple[str, str], ...] = ()


class Lobby:
    """The installed games, and what the player has been doing with them."""

    def __init__(self, stored: Stored, playing: Play | None = None) -> None:
        self._stored, self._playing = stored, playing
        self._games = {each.about.id: each for each in catalogue()}
        makers = {id: plugins().maker(each.package) for id, each in self._games.items()}
        self._records = plugins().first("sol_records", _as_records, makers=makers) or {}
        unfinished = self._latest(Search([saves.UNFINISHED], [State.PLAYING]))
        others = [each for each in unfinished if not (playing and each.play == playing.id)]
        self._unfinished = list(self._read(others[:_OFFERED]))
        played = self._latest(Search([saves.UNFINISHED, saves.FINISHED], stale=True))
        self._recent = [self._games[id] for id in dict.fromkeys(each.game for each in played)]
        self._todays_game = game_of_the_day(today()) or ""
        self.looks = looks_of(Display(stored.settings))

    def offers(self, typed: str) -> list[Offer]:
        """The games that some text finds, the best first. With none, suggestions and then all.

        All the games come by family, with the family as their heading.
        """
        games = list(self._games.values())
        if typed.strip():
            return [self._found(each, typed) for each in best_first(search(games, typed), typed)]
        games.sort(key=lambda each: (_family(each), each.about.standing))
        return [*self._suggest(), *(self._offer(_family(each), each) for each in games)]

    def preview(self, offer: Offer) -> Sight | None:
        """The position that a save has reached, or an opening. None if the game has a fault."""
        with suppress(Exception, SystemExit):
            play = offer._play.restore()[0] if isinstance(offer._play, Save) else offer._play
            play = play or Play(self._game(offer), offer._game.type.seeds[0])
            return sight_of(play.game, play.position)
        return None

    def options(self, offer: Offer) -> list[tuple[Option, str]]:
        """The options of an offer's game, each with the value that a new deal would have."""
        with suppress(Exception, SystemExit):
            game = self._game(offer)
            return [(option, game.options[name]) for name, option in game.type.options.items()]
        return []

    def with_option(self, offer: Offer, name: str, value: object) -> Offer:
        """An offer of the same game with one option changed. Raises SolError if it is refused."""
        options = tuple({**dict(offer._options), name: as_text(value)}.items())
        changed = replace(offer, detail="", _play=None, _options=options)
        try:
            self._game(changed)
        except (Exception, SystemExit) as error:
            raise explain(error) from error
        return changed

    def toggle_favourite(self, offer: Offer) -> None:
        """Add a game to the player's favourites, or take it out. Raises SolError."""
        self._stored.favourites = settings.toggle_favourite(offer._game.about.id)

    def _game(self, offer: Offer) -> Game:
        kind = offer._game.type
        defaults = {} if offer._daily else self._stored.defaults_for(kind)
        return kind(**defaults | dict(offer._options))

    def _open(self, offer: Offer, notices: list[str]) -> Recorder:
        if isinstance(offer._play, Save):
            recorder, said = Recorder.of_save(offer._play)
            notices += said
            return recorder
        return choice_of(offer).open(self._stored, notices)

    def _suggest(self) -> Iterator[Offer]:
        if play := self._playing:
            game = ListedFile(play.game) if play.game.type.path else self._games.get(play.game.id)
            yield from [self._going_on("Playing", game, len(play.turns), play)] if game else ()
        for save in self._unfinished:
            yield self._going_on("Unfinished", self._games[save.game], save.move_count, save)
        favourites = [self._games[id] for id in self._stored.favourites if id in self._games]
        recent = [each for each in self._recent if each not in favourites][:_OFFERED]
        first = [each for each in self._games.values() if _FIRST in each.about.tags]
        first.sort(key=lambda each: each.about.standing)
        if self._todays_game in self._games:
            yield replace(self._offer("Today's deal", self._games[self._todays_game]), _daily=True)
        yield from (self._offer("Favourites", each) for each in favourites)
        yield from (self._offer("Recent", each) for each in recent)
        new = (each for each in first if each not in favourites + self._recent)
        yield from (self._offer("Good first games", each) for each in new)
        known = (each for each in self._games.values() if not each.about.standing)
        yield from (self._offer("Well known", each) for each in known if each not in first)

    def _found(self, game: Listed, typed: str) -> Offer:
        """A game that is found only by the name of a preset is offered as that."""
        offer, about, key = self._offer("Found", game), game.about, search_key(typed)
        if not any(key in search_key(name) for name in (about.title, *about.aliases, offer.family)):
            for name in (name for name in about.presets if key in search_key(name)):
                options = tuple(about.presets[name].items())
                # The difficulty was measured with the default options.
                return replace(offer, title=printable(name), difficulty="", _options=options)
        return offer

    def _going_on(self, heading: str, game: Listed, moves: int, play: Save | Play) -> Offer:
        return replace(self._offer(heading, game), detail=f"move {moves}", _play=play)

    def _offer(self, heading: str, game: Listed) -> Offer:
        about = game.about
        won, played = self._records.get(about.id, (0, 0))
        return Offer(
            heading,
            printable(about.title),
            detail="",
            summary=printable(about.summary),
            family=_family(game),
            difficulty=about.difficulty or "",
            won=won,
            played=played,
            favourite=about.id in self._stored.favourites,
            is_variant=about.is_variant,
            _game=game,
        )

    def _latest(self, wanted: Search) -> list[Summary]:
        with suppress(SolError):
            latest = islice(summaries(wanted, report=lambda fault: None), _LOOKED_BACK)
            return [each for each in latest if each.game in self._games]
        return []

    def _read(self, found: list[Summary]) -> Iterator[Save]:
        for each in found:
            with suppress(SolError):
                if save := saves.find_by_id(each.id):
                    yield save


def choice_of(offer: Offer) -> Choice:
    """What `play` would be asked for, to take an offer of a game."""
    options = [f"{name}={value}" for name, value in offer._options]
    game = offer._game
    name = Path(game.type._name) if isinstance(game, ListedFile) else game.about.id
    start = PlayRequest.typed(name, daily=offer._daily, options=options)
    return Choice(start, usual=offer._daily)


def _family(game: Listed) -> str:
    return printable(game.about.family or _NO_FAMILY)


def _as_records(answer: Mapping[str, tuple[int, int]]) -> dict[str, tuple[int, int]]:
    return {id: (int(won), int(played)) for id, (won, played) in answer.items()}
