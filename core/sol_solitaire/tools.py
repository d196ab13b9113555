"""What a tool plugin needs from sol, beyond what `sol_solitaire` itself exports."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import typer

from sol_solitaire.cli.flags import (
    DailyOption,
    FormatOption,
    GameArgument,
    GameOption,
    JsonOption,
    OptionalGameArgument,
    OptionsOption,
    PlainOption,
    PositionOption,
    ScreenReaderOption,
    SeedOption,
)
from sol_solitaire.cli.start import from_flags
from sol_solitaire.console import is_terminal, say, warn
from sol_solitaire.model.chance import wilson
from sol_solitaire.model.phrases import duration
from sol_solitaire.model.proofs import Proofs, Verdict
from sol_solitaire.play import Daily, Play
from sol_solitaire.plugins.advice import (
    appraisals,
    hint,
    hint_modules,
    prove,
    remember,
    samples,
    solve,
    solver_modules,
)
from sol_solitaire.plugins.dailies import daily_deal, game_of_the_day
from sol_solitaire.plugins.detours import Detour, Key, Page, Strip
from sol_solitaire.plugins.discovery import game_or_path
from sol_solitaire.plugins.extensions import find_format, plugin_function
from sol_solitaire.plugins.health import InstalledPlugin, installed_plugins
from sol_solitaire.plugins.hooktypes import Appraisal, Format, Hint, PromptCommand, Solution
from sol_solitaire.plugins.manager import explain
from sol_solitaire.plugins.prompt_commands import prompt_command
from sol_solitaire.plugins.registry import (
    find_game,
    game_ids,
    maker_of,
    own_game_ids,
    unmarked_maker,
)
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.storage.files import data_folder
from sol_solitaire.storage.past import PastPlay, past_plays, restored
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.movefile import move_file
from sol_solitaire.text.notation import like_moves, read_move
from sol_solitaire.text.rulespage_moves import RuleSentence, rule_sentences

__all__ = [
    "Appraisal",
    "Daily",
    "DailyOption",
    "Detour",
    "Format",
    "FormatOption",
    "GameArgument",
    "GameOption",
    "Hint",
    "InstalledPlugin",
    "JsonOption",
    "Key",
    "OptionalGameArgument",
    "OptionsOption",
    "Page",
    "PastPlay",
    "PlainOption",
    "Play",
    "PositionOption",
    "PromptCommand",
    "Proofs",
    "RuleSentence",
    "ScreenReaderOption",
    "SeedOption",
    "Solution",
    "Strip",
    "Verdict",
    "appraisals",
    "daily_deal",
    "data_folder",
    "described",
    "duration",
    "explain",
    "find_format",
    "find_game",
    "game_ids",
    "game_of_the_day",
    "game_or_path",
    "games_in",
    "hint",
    "hint_modules",
    "installed_plugins",
    "json_state",
    "like_moves",
    "maker_of",
    "move_file",
    "overrides",
    "own_game_ids",
    "past_plays",
    "plugin_function",
    "prompt_command",
    "prove",
    "read_move",
    "read_play",
    "remember",
    "rule_sentences",
    "run_detour",
    "samples",
    "say",
    "solve",
    "solver_modules",
    "start_play",
    "survey",
    "tabulated",
    "unmarked_maker",
    "warn",
    "wilson",
]


def start_play(
    game: str | PathLike[str] | None,
    *,
    seed: int | str | None = None,
    daily: bool = False,
    options: Sequence[str] | None = None,
    position: Path | None = None,
    format: str | None = None,
) -> Play:
    """The play that the shared flags describe. With no seed or position, it is a random deal."""
    typed = None if seed is None else str(seed)
    other = find_format(format) if format else None
    start = from_flags(
        game, seed=typed, daily=daily, options=options, position=position, format=other
    )
    return start.play_or_deal(start.game())


def games_in(path: PathLike[str]) -> dict[str, str]:
    """Run a Python file, and give the id of each game in it, with the name that it has there.

    A game that only the file's `sol_games` gives has an empty name.
    """
    from sol_solitaire.plugins.gamefiles import names_in

    return names_in(Path(path))


def json_state(play: Play) -> dict[str, Any]:
    """The state that the JSON protocol gives after a play's last move. It has no unseen card."""
    from sol_solitaire.repl.json import state_of

    return state_of(play, play.turns[-1:])


def survey(
    game: str | PathLike[str] | GameType | Game,
    *,
    options: Mapping[str, object] | None = None,
    players: str | Iterable[str | Callable[[dict[str, Any]], object]] = "solver",
    deals: int = 100,
    seed: int = 1,
    seconds: float | None = None,
    states: int | None = None,
    move_seconds: float | None = None,
    out: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> list[dict[str, Any]]:
    """Do as `sol survey` does. An option may have a list of values, and a player be a function.

    It gives a dict for each combination, as `--json` prints it, with each deal's line in `rows`.
    """
    arguments = locals()
    results: list[dict[str, Any]] = plugin_function("survey")(**arguments)
    return results


def read_play(name: str, game: str | PathLike[str] | None = None) -> Play:
    """The play in a save or a move file, found as `sol resume NAME` finds it. No file changes."""
    from sol_solitaire.repl.script import save_or_play

    found = save_or_play(name, game=game)
    return found if isinstance(found, Play) else restored(found)


def run_detour(detour: Detour, *, plain: bool = False, screen_reader: bool = False) -> None:
    """Show a detour as `sol play` would show a game, or give it the lines that are piped in."""
    if not is_terminal(sys.stdin):
        from sol_solitaire.repl.script import piped_lines, script_detour

        raise typer.Exit(script_detour(detour, piped_lines(), screen_reader))
    from sol_solitaire.repl.interactive.prompt import run_prompt
    from sol_solitaire.storage.settings import Stored

    run_prompt(detour, Stored(warn).settings.with_flags(screen_reader=screen_reader, plain=plain))
