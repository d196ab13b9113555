"""`sol config`."""

from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.storage import settings
from sol_solitaire.storage.configuring import configure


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
    console.say(*configure(key, value, reset, console.warn))
