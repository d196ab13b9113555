"""Which play a person gets when they ask for a game: an unfinished one, or a new deal."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, cast, get_args

from sol_solitaire.model.errors import InvalidMoveError, SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.plugins.advice import winnable_play
from sol_solitaire.plugins.discovery import game_or_path
from sol_solitaire.plugins.registry import game_ids
from sol_solitaire.request import PlayRequest
from sol_solitaire.rules.game import Difficulty, Game
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import saves
from sol_solitaire.storage.search import Search, State, summaries
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.movefile import options_text

if TYPE_CHECKING:
    from sol_solitaire.storage.autosave import Recorder

_LOOKED_BACK = 15
_PREFERENCE_SECONDS = 10
_SWITCHES = ("new", "daily", "winnable")


class Choice(NamedTuple):
    """What `sol play`, or `play` at the prompt, was asked for."""

    start: PlayRequest
    fresh: bool = False
    """Whether an unfinished deal is to be left where it is."""
    winnable: bool = False
    difficulty: Difficulty | None = None
    usual: bool = False
    """Whether the player's own defaults are left out, as they are from the game of the day."""

    @staticmethod
    def typed(words: Sequence[str], current: Game) -> Choice:
        """From the words after `play`, with or without the dashes that `sol play` takes."""
        name, options, switches, seed = [], [], set(), None
        difficulty = day = None
        parts = iter(part for word in words for part in word.split("=", word.startswith("--")))
        for word in parts:
            if word == "--seed" or word.isdigit():
                seed = next(parts, "") if word == "--seed" else word
            elif word == "--day" or re.fullmatch("[0-9]{4}[-/.][-/.0-9]+", word):
                day = next(parts, "") if word == "--day" else word
            elif (switch := word.lower().removeprefix("--")) in _SWITCHES:
                switches.add(switch)
            elif "winnable" in switches and switch in get_args(Difficulty):
                difficulty = cast(Difficulty, switch)
            elif "=" in word:
                options.append(word)
            elif not word.startswith("-"):
                name.append(word)
            elif word not in ("-o", "--option"):
                raise InvalidMoveError("That is typed as: play [GAME] [OPTION=VALUE] [SEED]")
        if [word.lower() for word in name] == ["random"] and "random" not in game_ids():
            name = [random.choice([id for id in game_ids() if id != current.id] or [current.id])]
        daily, winnable = "daily" in switches if day is None else day, "winnable" in switches
        is_days_game = daily is not False and not (name or options)
        if not name:
            changed = {option.partition("=")[0].lower() for option in options}
            kept = (
                f"{key}={value}" for key, value in current.options.items() if key not in changed
            )
            options += kept if options else ()
        if winnable and (daily or seed):
            raise SolError("winnable chooses the deal, so it cannot go with a seed.")
        game = None if is_days_game else game_or_path(" ".join(name) or current.type._name)
        start = PlayRequest.typed(game, seed=seed, daily=daily, options=options)
        fresh = bool(switches - {"daily"}) or seed is not None
        return Choice(start, fresh, winnable, difficulty, is_days_game)

    def means(self, play: Play) -> bool:
        """Whether this is the unfinished play that would be picked up."""
        game, options = play.game, self.start.chosen_options().items()
        same = all(game.options.get(name) == as_text(value) for name, value in options)
        same &= self.start.day in (None, play.daily and play.daily.day)
        same &= not (self.usual and game.changed_options)
        return not self.fresh and self.start.game_type.function is game.type.function and same

    def open(self, stored: Stored, notices: list[str]) -> Recorder:
        """The play, with what the person should be told of it in `notices`."""
        from sol_solitaire.storage.autosave import Recorder
        from sol_solitaire.storage.plays import pick_up

        start = self.start
        game = start.game(None if self.usual else stored.defaults_for(start.game_type))
        options = game.options if self.usual else start.chosen_options()
        if not self.fresh and (recorder := pick_up(game.type, options, notices, start.day)):
            notices += [*_about_the_daily(recorder.play), *_other_options(recorder.play.game, game)]
            return recorder
        if play := start.play(game):
            notices += [*_about_the_daily(play), *_left_before(play)]
        elif self.winnable:
            play = winnable_play(game, difficulty=self.difficulty)
            notices.append(announcement(self.difficulty))
        elif stored.settings.winnable:
            play = winnable_if_found(game, notices)
        recorder = Recorder(play or start.play_or_deal(game))
        recorder.tidies = True
        return recorder


def announcement(difficulty: Difficulty | None) -> str:
    """What a person is told of a deal that was chosen for them."""
    return "This deal is winnable" + (f", and {difficulty}." if difficulty else ".")


def winnable_if_found(game: Game, said: list[str]) -> Play | None:
    """A winnable deal, if one is found soon. The setting must not bar a game that is seldom won."""
    with suppress(SolError):
        play = winnable_play(game, seconds=_PREFERENCE_SECONDS)
        said.append(announcement(None))
        return play
    said.append("No winnable deal was found in time, so this one may not be.")
    return None


def _about_the_daily(play: Play) -> list[str]:
    if not (daily := play.daily):
        return []
    deal = f"The daily deal of {daily.day.day} {daily.day:%B %Y}"
    if daily.par is None:
        return [f"{deal}. sol found no deal that it could prove winnable, so this one may not be."]
    grade = f", and {daily.grade}" if daily.grade else ""
    return [f"{deal} is winnable{grade}. Par is {counted(daily.par, 'move')}."]


def _other_options(resumed: Game, usual: Game) -> list[str]:
    differing = [name for name in usual.options if usual.options[name] != resumed.options[name]]
    had, wanted = (
        options_text({n: game.options[n] for n in differing}) for game in (resumed, usual)
    )
    return (
        [f"It was begun with {had}. For your usual game, type: play {wanted}"] if differing else []
    )


def _left_before(play: Play) -> list[str]:
    search = Search([saves.UNFINISHED], [State.PLAYING], play.game.id, play.game.options)
    with suppress(SolError):
        for left in islice(summaries(search, report=lambda fault: None), _LOOKED_BACK):
            if play.from_seed and left.seed == play.seed:
                return [f"You left this deal at move {left.move_count}. To go on: resume {left.id}"]
    return []
