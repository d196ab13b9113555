"""`sol install` and `sol uninstall`, which use the installer that made sol's environment."""

from collections.abc import Callable
from typing import Annotated

import typer

from sol_solitaire import hookimpl


def install(
    arguments: Annotated[
        list[str], typer.Argument(metavar="PLUGIN...", help="Whatever pip install takes.")
    ],
) -> None:
    """Install plugins where sol will find them."""
    from sol_tool_installer import commands

    commands.install(arguments)


def uninstall(
    arguments: Annotated[
        list[str], typer.Argument(metavar="PLUGIN...", help="Distributions, or games' ids.")
    ],
) -> None:
    """Uninstall plugins. Their saved games are kept."""
    from sol_tool_installer import commands

    commands.uninstall(arguments)


def passing_options_on(function: Callable[..., None]) -> typer.Typer:
    app = typer.Typer()
    app.command(context_settings={"ignore_unknown_options": True})(function)
    return app


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"install": passing_options_on(install), "uninstall": passing_options_on(uninstall)}
