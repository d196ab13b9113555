"""`sol new` and `sol check`, for people who write games and tools."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from sol_solitaire import hookimpl
from sol_solitaire.tools import say


def new(
    id: Annotated[str, typer.Argument(help="Its id, such as my-game.")],
    into: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="By default, sol-game-ID or sol-tool-ID.")
    ] = None,
    tool: Annotated[
        Literal["command", "prompt", "view"] | None,
        typer.Option(help="Write a tool, not a game: a command, a word at the prompt or a view."),
    ] = None,
) -> None:
    """Write a project for a new game or tool, ready to use, test and publish."""
    from sol_tool_devkit.scaffold import write_project

    project = write_project(id, tool or "game", into)
    place = project.folder if project.folder.is_absolute() else f"./{project.folder}"
    say(
        f"Wrote {project.folder}. The {'code is' if tool else 'rules are'} in {project.code}.",
        "",
        f"  sol install -e {place}",
        f"  {project.first_use}",
        f"  sol check {project.name if tool else id}",
    )


def check(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="A game, or a distribution such as sol-game-golf.")
    ],
    deals: Annotated[int, typer.Option(min=1, help="Deals for each option value.")] = 10,
    moves: Annotated[int, typer.Option(min=1, help="Random moves in each deal.")] = 200,
    seconds: Annotated[
        float, typer.Option("--time", min=0, metavar="SECONDS", help="To look for a win to check.")
    ] = 10,
) -> None:
    """Look for mistakes in a game, or in all that a distribution has."""
    from sol_tool_devkit.checking import Effort, report

    raise typer.Exit(0 if report(name, Effort(deals, moves, seconds)) else 1)


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"new": new, "check": check}
