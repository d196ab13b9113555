"""`sol config`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.model.errors import SolError
from sol_solitaire.plugins.registry import find_game
from sol_solitaire.rules.game import find_option
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import settings
from sol_solitaire.text.fitting import tabulated


def _complete_key(incomplete: str) -> list[str]:
    return [name for name in settings.PREFERENCES if name.startswith(incomplete)]


def command(
    key: Annotated[
        str | None,
        typer.Argument(help="A preference, or GAME.OPTION.", autocompletion=_complete_key),
    ] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to its default.")] = False,
) -> None:
    """Show or set preferences, and a game's default options."""
    if key and "=" in key and value is None:
        key, value = key.split("=", 1)
    if reset and (key is None or value is not None):
        raise SolError("--reset takes a key and no value: sol config auto-play --reset")
    if key is None:
        console.say(*tabulated(_rows(settings.Stored(console.warn))), "")
        console.say(
            "To set one: sol config auto-play off", "For a game: sol config GAME.OPTION VALUE"
        )
        console.say(f"They are kept in {settings.path()}")
    elif "." in key:
        game, _, name = key.rpartition(".")
        _game_option(game, name, value, reset)
    else:
        option = settings.preference(key)
        if value is not None or reset:
            settings.set_preference(key, value)
        now = getattr(settings.Stored(console.warn).settings, option.parameter)
        console.say(f"{option.name} = {as_text(now)}")


def _game_option(name: str, key: str, value: str | None, reset: bool) -> None:
    game = find_game(name)
    if value is not None:
        game(**{key: value})  # The game itself may refuse a number.
    if value is not None or reset:
        settings.set_default_option(game, key, value)
    option = find_option(game, key)
    now = game(**settings.Stored(console.warn).defaults_for(game)).options[option.name]
    console.say(f"{game.id}.{option.name} = {now}")


def _rows(stored: settings.Stored) -> Iterator[tuple[str, str, str]]:
    for name, option in settings.PREFERENCES.items():
        yield name, as_text(getattr(stored.settings, option.parameter)), option.help
    for key, options in stored.game_options.items():
        game = key.removeprefix(settings.FROM_SOL)
        whose = "For sol's own game." if key != game and game in stored.game_options else ""
        for name, value in options.items():
            yield f"{game}.{name}", as_text(value), whose
