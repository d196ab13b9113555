"""`sol new` and `sol check`, for people who write games and tools."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from sol_solitaire import SolError, hookimpl
from sol_solitaire.tools import game_or_path, say


def new(
    id: Annotated[str, typer.Argument(help="An id such as my-game; or my-game.py for one file.")],
    into: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="By default, sol-game-ID or sol-tool-ID.")
    ] = None,
    tool: Annotated[
        Literal["command", "prompt", "view"] | None,
        typer.Option(help="Write a tool, not a game: a command, a word at the prompt or a view."),
    ] = None,
    original: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="GAME", callback=game_or_path, help="Start from this game's rules."
        ),
    ] = None,
) -> None:
    """Write a new game as one file, or a project for a game or tool that is ready to publish."""
    from shlex import quote

    from sol_tool_devkit.scaffold import write_file, write_project

    def typed(path: Path) -> str:
        return quote(str(path) if path.is_absolute() else f"./{path}")

    if tool and (original or id.endswith(".py")):
        raise SolError("A tool is a whole project, and cannot start --from a game.")
    if id.endswith(".py"):
        write_file(file := (into or Path()) / id, original)
        steps = (f"  sol {command} {typed(file)}" for command in ("play", "check"))
        say(f"Wrote {file}. After an edit, type reload at the prompt.", "", *steps)
        return
    project = write_project(id, tool or "game", into, original)
    say(
        f"Wrote {project.folder}. The {'code is' if tool else 'rules are'} in {project.code}.",
        "",
        f"  sol install -e {typed(project.folder)}",
        f"  {project.first_use}",
        f"  sol check {project.name if tool else id}",
    )


def check(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            callback=game_or_path,
            help="A game, its Python file, or a distribution such as sol-game-golf.",
        ),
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
