"""Reading the flags that say where a play starts, and the file given with `--position`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from sol_solitaire.model.errors import FileError
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.request import PlayRequest, Source
from sol_solitaire.rules.game import Game
from sol_solitaire.storage import files

if TYPE_CHECKING:
    from sol_solitaire.plugins.hooktypes import Format


def from_flags(
    game: str | PathLike[str] | None,
    *,
    seed: str | None = None,
    daily: bool | str = False,
    options: Sequence[str] | None = None,
    position: Path | None = None,
    format: Format | None = None,
) -> PlayRequest:
    """Read the flags, and the stored seed and the file that they name."""
    start = PlayRequest.typed(game, seed=seed, daily=daily, options=options)
    return start.with_source(_position_file(position, format)) if position else start


def _position_file(path: Path, format: Format | None) -> Source:
    """What a move file, a save or another program's board says. Its position is where it ends."""
    # Imported here, so that a start without a file does not pay for them.
    from sol_solitaire.cli.foreign import as_foreign, naming, unknown_format
    from sol_solitaire.repl.script import NO_OPENING, run_lines
    from sol_solitaire.repl.session import Replay
    from sol_solitaire.storage.saves import Save, is_save
    from sol_solitaire.text.header import read_header
    from sol_solitaire.text.lines import split_lines

    file = files.STDIN if path == files.STANDARD_STREAM else str(path)
    text = files.read_text(path)
    if not text.strip():
        raise FileError(file, None, "It is empty.")

    def fault(key: str, cause: object) -> FileError:
        return FileError(file, None, str(cause))

    def opened(game: Game, seed: int | None, opening: Position | None = None) -> Play:
        if opening is None and seed is None:
            raise FileError(file, None, NO_OPENING)
        with naming(file):
            return Play(game, seed, opening)

    def other_programs(game: Game, seed: int | None) -> Position:
        assert foreign is not None
        if foreign.contents == "position":
            return foreign.position(game)
        play = opened(game, seed)
        for error in foreign.replay(play):
            raise error
        return play.position

    def own(game: Game, seed: int | None) -> Position:
        header, lines = read_header(split_lines([text], file), file)
        if not header.lines and seed is None:
            raise FileError(file, None, unknown_format())
        session = Replay(opened(game, seed, header.position(game)))
        for error in run_lines(session, lines, file):
            raise error
        return session.play.position

    if foreign := as_foreign(file, text, format, "position"):
        return Source(file, position=other_programs, fault=fault)
    if is_save(text):
        return Source.of_save(Save.parse(text, file))
    return replace(Source.of_header(read_header(split_lines([text], file), file)[0]), position=own)
