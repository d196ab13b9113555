"""The file given with `--position`: a move file, a save, or another program's board."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sol_solitaire.cli.start import Source, Sources
from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.hooktypes import Format
from sol_solitaire.repl.script import run_lines
from sol_solitaire.repl.session import Replay
from sol_solitaire.rules.game import Game
from sol_solitaire.storage import files
from sol_solitaire.storage.saves import Save, is_save
from sol_solitaire.text.header import blaming_late_lines, read_header
from sol_solitaire.text.lines import split_lines

NO_OPENING = "It gives no seed and no position. Add a seed: line, or use --seed or --position."


def position_file(path: Path, format: Format | None) -> Source:
    """What the file says. Its position is the one in which it ends."""
    file, text = str(path), files.read_text(path)
    if not text.strip():
        raise FileError(file, None, "It is empty.")

    def fault(key: str, cause: object) -> FileError:
        return FileError(file, None, str(cause))

    if is_save(text):
        return Source.of_save(Save.parse(text, file))

    def foreign(game: Game, seed: int | None) -> Position:
        assert format is not None
        with naming(file):
            return format.read_position(game, text)

    def own(game: Game, seed: int | None) -> Position:
        header, lines = read_header(split_lines([text], file), file)
        opening = header.position(game)
        if opening is None and seed is None:
            raise FileError(file, None, NO_OPENING)
        with naming(file):
            session = Replay(Play(game, seed, opening))
        for error in run_lines(session, lines, file):
            raise error
        return session.play.position

    if format and not _has_game_line(text):
        return Source(file, position=foreign, fault=fault)
    return replace(Source.of_header(read_header(split_lines([text], file), file)[0]), position=own)


def replayed(text: str, file: str) -> Play:
    """The play in a move file that says everything itself."""
    if not text.strip():
        raise FileError(file, None, "It is empty.")
    header, lines = read_header(split_lines([text], file), file)
    start = Sources([Source.of_header(header)])
    with blaming_late_lines(header, lines):
        play = stated_play(start, file)
    for error in run_lines(Replay(play), lines, file):
        raise error
    return play


def stated_play(start: Sources, file: str) -> Play:
    """The play that a file and its flags describe. A file is never given a random deal."""
    if not (play := start.play(start.game())):
        raise FileError(file, None, NO_OPENING)
    return play


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put a file's name on any error from within."""
    try:
        yield
    except FileError as error:
        raise FileError(file, error.line, error.cause) from error
    except SolError as error:
        raise FileError(file, None, str(error)) from error


def _has_game_line(text: str) -> bool:
    return any(line.lower().replace(" ", "").startswith("game:") for line in text.splitlines())
