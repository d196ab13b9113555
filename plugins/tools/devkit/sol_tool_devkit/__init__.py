"""`sol new` and `sol check`, for people who write games."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire import hookimpl
from sol_solitaire.tools import GameArgument, say


def new(
    id: Annotated[str, typer.Argument(help="The game's id, such as my-game.")],
    into: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="By default, sol-game-ID.")
    ] = None,
) -> None:
    """Write a project for a new game, ready to play, test and publish."""
    from sol_tool_devkit.scaffold import write_project

    folder, module = write_project(id, into)
    place = folder if folder.is_absolute() else f"./{folder}"
    say(
        f"Wrote {folder}. The rules are in {folder / module}.",
        "",
        f"  sol install -e {place}",
        f"  sol play {id}",
        f"  sol check {id}",
    )


def check(
    game: GameArgument,
    deals: Annotated[int, typer.Option(min=1, help="Deals for each option value.")] = 10,
    moves: Annotated[int, typer.Option(min=1, help="Random moves in each deal.")] = 200,
) -> None:
    """Check a game's rules by random play, and its packaging."""
    from sol_tool_devkit.checking import report

    raise typer.Exit(0 if report(game, deals, moves) else 1)


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"new": new, "check": check}
