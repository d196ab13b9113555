"""Telling another program's file from one of sol's, and reading it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sol_solitaire.model.errors import FileError, MoveError, SolError
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.extensions import formats, recognising_formats
from sol_solitaire.plugins.hooktypes import Contents, Format
from sol_solitaire.repl.commands import BY_NAME
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.script import LineError
from sol_solitaire.rules.game import Game
from sol_solitaire.storage.saves import is_save
from sol_solitaire.text.commands import split_commands
from sol_solitaire.text.header import header_field
from sol_solitaire.text.syntax import PILE_NAME, parse_request

_GAME_LINE = re.compile(r"^[^\w\n#]*game[^\S\n]*[:=]", re.IGNORECASE | re.MULTILINE)
_KEY = re.compile(f"game|options|seed|redeals|shuffle|{PILE_NAME.pattern}")


class ForeignFile(NamedTuple):
    """A file in another program's format."""

    file: str
    text: str
    format: Format
    contents: Contents

    def position(self, game: Game) -> Position:
        """The position on its board."""
        with naming(self.file):
            return self.format.read_position(game, self.text)

    def replay(
        self, play: Play, show: Callable[[Reply], None] | None = None
    ) -> Iterator[LineError]:
        """Make its moves, giving an error for the first that is refused."""
        number = None
        try:
            for number, move in self.format.read_moves(play, self.text):  # noqa: B007
                turn = play.move(move)
                if show:
                    show(Reply([turn]))
        except MoveError as error:
            yield LineError(self.file, number, error)
        except FileError as error:
            raise FileError(self.file, error.line, error.cause) from error


def as_foreign(file: str, text: str, named: Format | None, usual: Contents) -> ForeignFile | None:
    """The file as another program's, or None if it is sol's.

    `named` is what `--format` gave. It counts for any file that is not plainly in another format,
    and the file then holds the `usual` contents unless that format says otherwise.
    """
    game_line = _GAME_LINE.search(text)
    if named and not hasattr(named, "recognise"):
        is_own = usual == "position" and (game_line or is_save(text))
        return None if is_own else ForeignFile(file, text, named, usual)
    from_header = text[game_line.start() :] if game_line else text
    if is_save(text) or ((game_line or not named) and all(map(is_sols, from_header.split("\n")))):
        return None
    claims = recognising_formats(text)
    if named and named.name in claims:
        return ForeignFile(file, text, *claims[named.name])
    if game_line:
        # Under sol's header, another program's move is more likely a slip than a change of format.
        claims = {name: claim for name, claim in claims.items() if claim[1] == "position"}
    if len(claims) > 1:
        raise FileError(file, None, f"It fits more than one format. Add {_flags(claims)}.")
    if claims:
        return ForeignFile(file, text, *claims.popitem()[1])
    return ForeignFile(file, text, named, usual) if named and not game_line else None


def is_sols(line: str) -> bool:
    """Whether a line is shaped like one of a move file's."""
    if field := header_field(line):
        return bool(_KEY.fullmatch(field[0]))
    try:
        commands = split_commands(line)
    except SolError:
        return False
    return all(parse_request(str(each)) or each.name in BY_NAME for each in commands)


def format_advice(text: str) -> str | None:
    """For a file that failed as one of sol's: the flag that would read it another way, if any."""
    claims = recognising_formats(text)
    return f"If it is another program's file, add {_flags(claims)}." if claims else None


def unknown_format() -> str:
    """Why a file with no header, which no format knows either, gives no position."""
    others = f" If it is another program's, add {_flags(formats())}." if formats() else ""
    return f"It gives no seed and no position. Add a seed: line, or use --seed.{others}"


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put a file's name on any error from within."""
    try:
        yield
    except FileError as error:
        raise FileError(file, error.line, error.cause) from error
    except SolError as error:
        raise FileError(file, None, str(error)) from error


def _flags(names: Iterable[str]) -> str:
    return listed([f"--format {name}" for name in sorted(names)], "or")
