"""What a tool plugin needs from sol, beyond what `sol_solitaire` itself exports."""

from collections.abc import Sequence
from pathlib import Path

from sol_solitaire.cli.flags import (
    DailyOption,
    FormatOption,
    GameArgument,
    JsonOption,
    OptionsOption,
    PositionOption,
    SeedOption,
)
from sol_solitaire.cli.start import from_flags
from sol_solitaire.console import say, warn
from sol_solitaire.model.chance import wilson
from sol_solitaire.model.phrases import duration
from sol_solitaire.play import Play
from sol_solitaire.plugins.advice import hint, hint_modules, solve, solver_modules
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.plugins.health import InstalledPlugin, installed_plugins
from sol_solitaire.plugins.hooktypes import Format, Hint, PromptCommand, Solution, Verdict
from sol_solitaire.plugins.prompt_commands import prompt_command
from sol_solitaire.plugins.registry import (
    find_game,
    game_ids,
    maker_of,
    own_game_ids,
    unmarked_maker,
)
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.storage.files import data_folder
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.movefile import move_file
from sol_solitaire.text.notation import read_move

__all__ = [
    "DailyOption",
    "Format",
    "FormatOption",
    "GameArgument",
    "Hint",
    "InstalledPlugin",
    "JsonOption",
    "OptionsOption",
    "Play",
    "PositionOption",
    "PromptCommand",
    "SeedOption",
    "Solution",
    "Verdict",
    "data_folder",
    "duration",
    "find_format",
    "find_game",
    "game_ids",
    "hint",
    "hint_modules",
    "installed_plugins",
    "maker_of",
    "move_file",
    "overrides",
    "own_game_ids",
    "prompt_command",
    "read_move",
    "say",
    "solve",
    "solver_modules",
    "start_play",
    "tabulated",
    "unmarked_maker",
    "warn",
    "wilson",
]


def start_play(
    game: str,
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
