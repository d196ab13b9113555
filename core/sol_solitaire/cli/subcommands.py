"""Which sub-commands there are, sol's own and the plugins', and adding one to typer."""

from collections.abc import Callable
from typing import Any

import typer

from sol_solitaire.plugins.extensions import sub_commands
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.manager import plugins

BUILT_IN = {
    "play": "play",
    "resume": "resume",
    "list": "listing",
    "rules": "rules",
    "seeds": "seeds",
    "run": "run",
    "deal": "deal",
    "config": "config",
    "plugins": "plugins",
}
"""Each built-in command, with its module in `commands`."""


def new_app(**settings: Any) -> typer.Typer:
    """An application whose help and errors are plain text."""
    return typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        **settings,
    )


def plugin_commands() -> dict[str, Callable[..., None]]:
    """The plugins' commands that typer can build. One that it cannot would break them all."""
    usable = {}
    for name, (package, function) in sub_commands(BUILT_IN).items():
        trial = new_app(add_completion=False)
        try:
            add_command(trial, name, function)
            typer.main.get_command(trial)
            usable[name] = function
        except Exception as error:
            cause = f"in its command {name}, {cause_of(error)}"
            plugins().report(PluginError(package.name, cause))
    return usable


def add_command(app: typer.Typer, name: str, command: Callable[..., None]) -> None:
    if not isinstance(command, typer.Typer):
        app.command(name)(command)
    elif len(command.registered_commands) == 1 and not command.registered_callback:
        (only,) = command.registered_commands
        only.name = name
        app.registered_commands.append(only)
    else:
        app.add_typer(command, name=name)
