"""The typer application. Only the command that was asked for is imported and built."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli.subcommands import (
    BUILT_IN,
    add_command,
    new_app,
    plugin_commands,
)
from sol_solitaire.model.errors import SolError
from sol_solitaire.plugins.registry import game_ids
from sol_solitaire.version import __version__


def run() -> int:
    """Carry out the process's command line, and give its exit status."""
    asked = sys.argv[1] if sys.argv[1:] else ""
    command = typer.main.get_command(application(asked))
    try:
        # Only if typer reads the arguments itself does it expand `*.sol` on Windows.
        status: int | None = command.main(prog_name="sol", standalone_mode=False)
    except typer.Abort:
        console.warn("Aborted!")
        return 1
    except typer.TyperException as error:
        where = f"sol {asked}" if asked in BUILT_IN else "sol"
        raise SolError(f"{' '.join(error.format_message().split())} See {where} --help.") from None
    return status or 0


def application(asked: str) -> typer.Typer:
    """As much of sol as a command line that starts with this word can need."""
    app = new_app(add_completion=asked not in BUILT_IN)
    # What a command returns is not its exit status.
    app.callback(invoke_without_command=True, result_callback=lambda *_, **__: None)(_sol)
    needs_plugins = asked not in ("--version", *BUILT_IN)
    added = plugin_commands() if needs_plugins else {}
    for name in [asked] if asked in BUILT_IN else BUILT_IN:
        command = import_module(f"sol_solitaire.cli.commands.{BUILT_IN[name]}").command
        add_command(app, name, command)
    for name, function in added.items():
        add_command(app, name, function)
    if needs_plugins and asked not in added and asked in game_ids():
        raise SolError(f"{asked} is a game. Try: sol play {asked}")
    return app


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
        from sol_solitaire.cli.welcome import greet

        greet()
