"""The typer application. Only the command that was asked for is imported and built."""

from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any

import typer

from sol_solitaire import console
from sol_solitaire.model.errors import SolError
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import game_ids, plugin_functions
from sol_solitaire.version import __version__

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


def run(arguments: list[str]) -> int:
    """Carry out a command line, and give its exit status."""
    asked = arguments[0] if arguments else ""
    command = typer.main.get_command(application(asked))
    try:
        status = command.main(arguments, "sol", standalone_mode=False)
    except typer.TyperException as error:
        where = f"sol {asked}" if asked in BUILT_IN else "sol"
        raise SolError(f"{' '.join(error.format_message().split())} See {where} --help.") from None
    return status if isinstance(status, int) else 0


def application(asked: str) -> typer.Typer:
    """As much of sol as a command line that starts with this word can need."""
    app = new_app(add_completion=asked not in BUILT_IN)
    app.callback(invoke_without_command=True)(_sol)
    for name in [asked] if asked in BUILT_IN else BUILT_IN:
        command = import_module(f"sol_solitaire.cli.commands.{BUILT_IN[name]}").command
        _add(app, name, command)
    if asked not in (*BUILT_IN, "--version"):
        added = plugin_commands()
        for name, function in added.items():
            _add(app, name, function)
        if asked not in added and asked in game_ids():
            raise SolError(f"{asked} is a game. Try: sol play {asked}")
    return app


def plugin_commands() -> dict[str, Callable[..., None]]:
    """The plugins' commands that typer can build. One that it cannot would break them all."""
    usable = {}
    for name, (package, function) in plugin_functions("sol_commands", "command", BUILT_IN).items():
        trial = new_app(add_completion=False)
        try:
            _add(trial, name, function)
            typer.main.get_command(trial)
            usable[name] = function
        except Exception as error:
            cause = f"in its command {name}, {cause_of(error)}"
            plugins().report(PluginError(package.name, cause))
    return usable


def _add(app: typer.Typer, name: str, command: Callable[..., None]) -> None:
    if not isinstance(command, typer.Typer):
        app.command(name)(command)
    elif len(command.registered_commands) == 1 and not command.registered_callback:
        (only,) = command.registered_commands
        only.name = name
        app.registered_commands.append(only)
    else:
        app.add_typer(command, name=name)


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"sol {__version__}")
        raise typer.Exit


def _sol(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Solitaire for the terminal. Start with sol list, then sol play GAME.

    With a screen reader: sol play GAME --screen-reader, or sol config screen-reader yes.
    """
    if context.invoked_subcommand is None:
        from sol_solitaire.cli.welcome import welcome

        console.say(*welcome())
