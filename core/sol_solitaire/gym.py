"""Every game as a Gymnasium environment. Importing this registers each as `sol/ID-v0`."""

from os import PathLike
from typing import Any

from sol_solitaire.plugins.extensions import plugin_function
from sol_solitaire.plugins.registry import find_game, game_ids
from sol_solitaire.rules.game import Game

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("sol's environments need its extra gym. Try: sol install gymnasium")
    raise

__all__ = ["environment", "register"]

_MOST_STEPS = 1000


def environment(game: str | PathLike[str] | Game, **options: Any) -> gymnasium.Env[Any, Any]:
    """A game's environment, with no wrappers. It takes the game's options, and `render_mode`."""
    made: gymnasium.Env[Any, Any] = plugin_function("environment")(game, **options)
    return made


def register(game: PathLike[str]) -> str:
    """Register the game in a Python file too, and give its environment's id."""
    return _register(f"sol-file/{find_game(game).id}-v0", game)


def _register(id: str, game: str | PathLike[str]) -> str:
    gymnasium.register(
        id, f"{__name__}:environment", max_episode_steps=_MOST_STEPS, kwargs={"game": game}
    )
    return id


for _id in game_ids():
    _register(f"sol/{_id}-v0", _id)
