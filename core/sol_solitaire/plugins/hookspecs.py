"""The hooks that plugins implement. A hook may gain arguments later, but never loses one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from datetime import date

    from sol_solitaire.model.moves import Move, Turn
    from sol_solitaire.model.position import Position
    from sol_solitaire.play import Daily, Play
    from sol_solitaire.plugins.hooktypes import Appraisal, Format, Hint, PromptCommand, Solution
    from sol_solitaire.rules.game import Difficulty, Game, GameType
    from sol_solitaire.text.sight import Sight

PROJECT = "sol"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function in a plugin as the implementation of the hook that has its name."""


@hookspec
def sol_games() -> Iterable[GameType] | None:
    """The games of a module that entry points name as a whole. Each needs one, named for its id."""


@hookspec
def sol_commands() -> Mapping[str, Callable[..., None]] | None:
    """Sub-commands of `sol`, by name. Each is a function for typer, or a `typer.Typer`."""


@hookspec
def sol_prompt_commands() -> Mapping[str, PromptCommand] | None:
    """Commands at the prompt. The first line of each function's docstring is its help."""


@hookspec
def sol_view() -> Callable[..., None] | None:
    """A `views.View`: a way to show a play in a terminal, in place of the board that scrolls."""


@hookspec
def sol_home() -> Callable[..., object] | None:
    """A `views.Home`: a way to choose a game when `sol` is typed alone in a terminal."""


@hookspec
def sol_picture(sight: Sight, opening: Sight, title: str) -> str | None:
    """A position as SVG, for a notebook. `opening` is how a deal of the same game begins."""


@hookspec
def sol_function(name: str) -> Callable[..., object] | None:
    """The function that a plugin offers to Python programs under a name."""


@hookspec
def sol_play_started(play: Play) -> None:
    """A person starts or resumes a play. Scripts are never announced."""


@hookspec
def sol_move_played(play: Play, turn: Turn) -> None:
    """A person, or auto-play on their behalf, made a move, or made it again with redo."""


@hookspec
def sol_play_changed(play: Play) -> None:
    """A person's play may have changed in any way. This is told after every line."""


@hookspec
def sol_play_ended(play: Play) -> Iterable[str] | None:
    """A person won a play, gave it up or ran out of moves. Returns any lines to show."""


@hookspec
def sol_play_left(play: Play) -> None:
    """A person quit, or turned to another game, and left a play unfinished."""


@hookspec
def sol_play_facts(play: Play) -> Iterable[str] | None:
    """A few words for a view to show beside the score. It is asked after every line."""


@hookspec
def sol_records(makers: Mapping[str, str]) -> Mapping[str, tuple[int, int]] | None:
    """The player's wins and results by game id, for a home screen. `makers` has each id's maker."""


@hookspec
def sol_appraisals(seconds: float) -> Mapping[str, Appraisal] | None:
    """What is known of a person's finished plays, by id, after working for about so long."""


@hookspec
def sol_game_of_the_day(day: date) -> str | None:
    """The id of the game that everybody gets on a day."""


@hookspec
def sol_daily_deal(game: Game, day: date) -> Daily | None:
    """A game's deal for a day, which must be the same on every machine."""


@hookspec
def sol_solve(
    game: Game, position: Position, seconds: float, states: int | None
) -> Solution | None:
    """Whether a position can be won, with all cards known. sol replays a win before trusting it.

    Given `states`, it stops after about so many, and must answer alike on every machine.
    """


@hookspec
def sol_samples(play: Play, count: int) -> Sequence[Position] | None:
    """Ways that the cards which the player has not seen could lie. If there are none, just one."""


@hookspec
def sol_winnable_seed(game: Game, difficulty: Difficulty | None, seconds: float) -> int | None:
    """The seed of a random deal that is proved winnable, if one is found in time."""


@hookspec
def sol_live_verdict(play: Play) -> str | None:
    """A few words on whether a play can still be won. It is asked at every frame of a view."""


@hookspec
def sol_hint(play: Play, declined: Sequence[Move]) -> Hint | None:
    """Advice that uses only the cards seen so far, and is none of the moves already `declined`."""


@hookspec
def sol_explain_hint(play: Play, hint: Hint) -> Hint | None:
    """The hint that `hint` is about to give, with a fuller `reason` or a `nudge`."""


@hookspec
def sol_guard(play: Play) -> str | None:
    """A warning about the move that was just made, for a player who has asked for a guard."""


@hookspec
def sol_safe_moves(game: Game, position: Position) -> Sequence[Move] | None:
    """Moves home that cannot spoil a win, to be played in order."""


@hookspec
def sol_sure_win(game: Game, position: Position) -> Sequence[Move] | None:
    """The moves that finish a game which now plays itself out, found without peeking."""


@hookspec
def sol_dead_end(play: Play) -> str | None:
    """A sentence saying why no progress is left, if that is proved from the cards seen."""


@hookspec
def sol_formats() -> Iterable[Format] | None:
    """Other programs' position and solution files."""


@hookspec
def sol_plugin_note() -> str | None:
    """A few words on the plugin's state, which `sol plugins` shows beside it."""
