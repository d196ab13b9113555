"""Choosing a game, as a home screen has it: what to offer, and what each offer looks like."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from sol_solitaire.model.errors import SolError
from sol_solitaire.play import Play
from sol_solitaire.plugins.catalogue import Listed, best_first, catalogue, search
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.interactive.seat import looks_of
from sol_solitaire.request import PlayRequest
from sol_solitaire.storage import saves, seeds
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import Search, State, Summary, summaries
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.plain import printable
from sol_solitaire.text.sight import Sight, sight_of

_OFFERED, _LOOKED_BACK = 3, 30
_FIRST = "first"


@dataclass(frozen=True)
class Offer:
    """A game to start, or a play to go on with."""

    heading: str
    title: str
    detail: str
    summary: str
    _game: Listed = field(repr=False)
    _daily: bool = False
    _save: Save | None = field(default=None, compare=False, repr=False)


class Lobby:
    """The installed games, and what the player has been doing with them."""

    def __init__(self, stored: Stored) -> None:
        self._stored = stored
        self._games = {each.about.id: each for each in catalogue()}
        self._suggestions = list(self._suggest())
        self.looks = looks_of(Display(stored.settings))

    def offers(self, typed: str) -> list[Offer]:
        """The games that some text finds, the best first. With none, suggestions and then all."""
        games = list(self._games.values())
        if not typed.strip():
            return self._suggestions + [_offer("All games", each) for each in games]
        return [_offer("Found", each) for each in best_first(search(games, typed), typed)]

    def preview(self, offer: Offer) -> Sight | None:
        """The position that a save has reached, or an opening. None if the game has a fault."""
        with suppress(Exception, SystemExit):
            if offer._save:
                play, _ = offer._save.restore()
            else:
                kind = offer._game.type
                seed = seeds.daily_seed() if offer._daily else kind.seeds[0]
                play = Play(kind(**self._stored.defaults_for(kind)), seed)
            return sight_of(play.game, play.position)
        return None

    def _open(self, offer: Offer, notices: list[str]) -> Recorder:
        if offer._save:
            recorder, said = Recorder.of_save(offer._save)
            notices += said
            return recorder
        start = PlayRequest.typed(offer._game.about.id, daily=offer._daily)
        return Choice(start, daily=offer._daily).open(self._stored, notices)

    def _suggest(self) -> Iterator[Offer]:
        for left in self._latest(Search([saves.UNFINISHED], [State.PLAYING]))[:_OFFERED]:
            with suppress(SolError):
                if save := saves.find_by_id(left.id):
                    detail = f"move {left.move_count}"
                    yield _offer("Unfinished", self._games[left.game], detail, save=save)
        played = self._latest(Search([saves.UNFINISHED, saves.FINISHED], stale=True))
        recent = [self._games[id] for id in dict.fromkeys(each.game for each in played)][:_OFFERED]
        first = [each for each in self._games.values() if _FIRST in each.about.tags]
        first.sort(key=lambda each: "popular" not in each.about.tags)
        daily = (each for each in recent + first if seeds.daily_seed() in each.type.seeds)
        for each in islice(daily, 1):
            yield _offer("Today's deal", each, daily=True)
        yield from (_offer("Recent", each) for each in recent)
        yield from (_offer("Good first games", each) for each in first if each not in recent)

    def _latest(self, wanted: Search) -> list[Summary]:
        with suppress(SolError):
            latest = islice(summaries(wanted, report=lambda fault: None), _LOOKED_BACK)
            return [each for each in latest if each.game in self._games]
        return []


def _offer(
    heading: str, game: Listed, detail: str = "", *, daily: bool = False, save: Save | None = None
) -> Offer:
    kind = game.about
    return Offer(heading, printable(kind.title), detail, printable(kind.summary), game, daily, save)
