"""`sol install` and `sol uninstall`, which use the installer that made sol's environment."""

from collections.abc import Callable
from typing import Annotated

import typer

from sol_solitaire import hookimpl


def install(
    context: typer.Context,
    arguments: Annotated[
        list[str],
        typer.Argument(
            metavar="PLUGIN...", help="A game's Python file, or whatever pip install takes."
        ),
    ],
) -> None:
    """Install plugins where sol will find them."""
    from sol_tool_installer import commands

    _help_if_asked(context, arguments)
    commands.install(arguments)


def uninstall(
    context: typer.Context,
    arguments: Annotated[
        list[str], typer.Argument(metavar="PLUGIN...", help="Distributions, or games' ids.")
    ],
) -> None:
    """Uninstall plugins. Their saved games are kept."""
    from sol_tool_installer import commands

    _help_if_asked(context, arguments)
    commands.uninstall(arguments)


def _help_if_asked(context: typer.Context, arguments: list[str]) -> None:
    if "-h" in arguments:
        typer.echo(context.get_help())
        raise typer.Exit


def passing_options_on(function: Callable[..., None]) -> typer.Typer:
    app = typer.Typer()
    # If typer knew -h, it would find one in -fwheels.
    settings = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
    app.command(context_settings=settings)(function)
    return app


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"install": passing_options_on(install), "uninstall": passing_options_on(uninstall)}
