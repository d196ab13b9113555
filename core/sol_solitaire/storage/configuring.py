"""Showing and changing settings in words, for `sol config` and for `config` at the prompt."""

from collections import Counter
from collections.abc import Iterator

from sol_solitaire.model.errors import SolError
from sol_solitaire.plugins.discovery import game_or_path
from sol_solitaire.plugins.registry import find_game
from sol_solitaire.rules.game import find_option
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import settings
from sol_solitaire.storage.settings import Report
from sol_solitaire.text.fitting import tabulated


def configure(
    key: str | None, value: str | None, reset: bool, report: Report, program: str = "sol "
) -> list[str]:
    """Set or reset what the key names, and say how it stands. With no key, say how all do."""
    if key and "=" in key and value is None:
        key, value = key.split("=", 1)
    if reset and (key is None or value is not None):
        raise SolError(f"--reset takes a key and no value: {program}config auto-play --reset")
    if key is None:
        return [
            *tabulated(_rows(settings.Stored(report))),
            "",
            f"To set one: {program}config auto-play off",
            f"For a game: {program}config GAME.OPTION VALUE",
            f"They are kept in {settings.path()}",
        ]
    if "." in key:
        game, _, name = key.rpartition(".")
        return [_game_option(game, name, value, reset, report)]
    option = settings.preference(key)
    if value is not None or reset:
        settings.set_preference(key, value)
    now = getattr(settings.Stored(report).settings, option.parameter)
    return [f"{option.name} = {as_text(now)}"]


def _game_option(name: str, key: str, value: str | None, reset: bool, report: Report) -> str:
    game = find_game(game_or_path(name))
    if value is not None:
        game(**{key: value})  # The game itself may refuse a number.
    if value is not None or reset:
        settings.set_default_option(game, key, value)
    option = find_option(game, key)
    now = game(**settings.Stored(report).defaults_for(game)).options[option.name]
    return f"{game.id}.{option.name} = {now}"


def _rows(stored: settings.Stored) -> Iterator[tuple[str, str, str]]:
    for name, option in settings.PREFERENCES.items():
        yield name, as_text(getattr(stored.settings, option.parameter)), option.help
    ids = Counter(key.rpartition(":")[2] for key in stored.game_options)
    for key, options in stored.game_options.items():
        maker, _, id = key.rpartition(":")
        whose = f"For {maker}'s own game." if maker and ids[id] > 1 else ""
        for name, value in options.items():
            yield f"{id}.{name}", as_text(value), whose
