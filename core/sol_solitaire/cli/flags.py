"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire.plugins.discovery import game_or_path


def complete_game(incomplete: str) -> list[str]:
    """The game ids that a shell may offer."""
    from sol_solitaire.plugins.catalogue import to_complete

    return to_complete(incomplete)


_GAME = typer.Argument(
    metavar="GAME",
    help="An id, title or alias, or the path of a Python file.",
    autocompletion=complete_game,
    callback=game_or_path,
)
GameArgument = Annotated[str, _GAME]
OptionalGameArgument = Annotated[str | None, _GAME]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        help="The game's Python file; or the game, if a move file names none.",
        autocompletion=complete_game,
        callback=game_or_path,
    ),
]
SeedOption = Annotated[
    str | None, typer.Option("--seed", metavar="N|NAME", help="A deal's number, or a stored name.")
]
DailyOption = Annotated[bool, typer.Option("--daily", help="Today's deal, the same for everyone.")]
OptionsOption = Annotated[
    list[str] | None,
    typer.Option("-o", "--option", metavar="NAME=VALUE", help="An option of the game."),
]
PositionOption = Annotated[
    Path | None,
    typer.Option(
        "--position",
        metavar="FILE",
        help="Start at a board, or where a file ends.",
        allow_dash=True,
    ),
]
FormatOption = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="Another program's file format.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
StrictOption = Annotated[bool, typer.Option("--strict", help="Take canonical moves only.")]
KeepGoingOption = Annotated[
    bool, typer.Option("--keep-going", help="In a script, carry on after a bad line.")
]
PlainOption = Annotated[bool, typer.Option("--plain", help="A board that scrolls, not the table.")]
ScreenReaderOption = Annotated[
    bool, typer.Option("--screen-reader", help="Words in place of the board.")
]
