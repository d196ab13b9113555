"""Saves: their format, and the shelves that hold one for every play and those with a name."""

import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sol_solitaire.model.errors import FileError, InvalidMoveError, MoveError, SolError
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play, Result
from sol_solitaire.plugins.registry import is_later_game, stored_game
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import files
from sol_solitaire.storage.names import checked_name, name_key
from sol_solitaire.text.movefile import position_fields
from sol_solitaire.text.notation import canonical_move

T = TypeVar("T")

_FORMAT_LINE = re.compile(r"^\s*format\s*=", re.MULTILINE)
_COUNTS = ("redeals", "shuffle")
_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a table",
    bool: "true or false",
}
Report = Callable[[str], None]

UNFINISHED, FINISHED, NAMED = "unfinished", "finished", "named"


def is_save(text: str) -> bool:
    """Whether a file's text is a save rather than a move file."""
    return bool(_FORMAT_LINE.search(text))


def table_of(play: Play, name: str | None = None) -> dict[str, Any]:
    """Everything that a save holds. A move is listed together with those that followed from it."""
    moves: list[str] = []
    for turn, follows in zip(play.turns, play.follows, strict=False):
        moves.append(f"{moves.pop()}; {turn.move}" if follows else str(turn.move))
    table = {
        "name": name,
        "id": play.id,
        "game": play.game.id,
        "from_sol": is_later_game(play.game.type) or None,
        "seed": play.seed,
        "result": play.result,
        "hints": play.hints,
        "undos": play.undos,
        "seconds": round(play.seconds, 1),
        "moves": moves,
        "options": play.game.options,
        "opening": position_fields(play.opening),
        "position": position_fields(play.position),
    }
    return {key: value for key, value in table.items() if value is not None}


@dataclass(frozen=True)
class Save:
    """A save that has been read. It can be listed without its game being installed."""

    file: str
    name: str | None
    id: str | None
    game: str
    from_sol: bool
    """Whether the game is one that sol added later, and not a plugin's with the same id."""
    options: dict[str, str]
    seed: int | None
    result: Result | None
    hints: int
    undos: int
    seconds: float
    moves: list[list[str]]
    opening: dict[str, Any]
    position: dict[str, Any]

    @staticmethod
    def parse(text: str, file: str) -> "Save":
        """Raises FileError if the text is damaged, or of a newer format."""
        table = files.parse_toml(text, file)

        def optional(key: str, kind: type[T]) -> T | None:
            value = table.get(key)
            if kind is float and type(value) is int and abs(value) < 2**53:
                value = float(value)
            if value is not None and type(value) is not kind:
                raise files.damaged(file, f"{key} is not {_KINDS[kind]}")
            if isinstance(value, int | float) and not 0 <= value < math.inf:
                raise files.damaged(file, f"{key} is out of range")
            return value

        def required(key: str, kind: type[T]) -> T:
            if (value := optional(key, kind)) is None:
                raise files.damaged(file, f"it has no {key}")
            return value

        required("format", int)
        moves, result = required("moves", list), table.get("result")
        if not all(isinstance(move, str) for move in moves):
            raise files.damaged(file, "a move is not text")
        if result not in (None, "won", "lost"):
            raise files.damaged(file, "result is neither won nor lost")
        return Save(
            file=file,
            name=optional("name", str),
            id=optional("id", str),
            game=required("game", str),
            from_sol=optional("from_sol", bool) or False,
            options={key: as_text(v) for key, v in (optional("options", dict) or {}).items()},
            seed=optional("seed", int),
            result=result,
            hints=optional("hints", int) or 0,
            undos=optional("undos", int) or 0,
            seconds=optional("seconds", float) or 0.0,
            moves=[[part.strip() for part in move.split(";")] for move in moves],
            opening=required("opening", dict),
            position=required("position", dict),
        )

    @property
    def move_count(self) -> int:
        """How many moves have been made."""
        return sum(map(len, self.moves))

    @property
    def begun(self) -> bool:
        """Whether a move was ever made."""
        return bool(self.moves or self.undos)

    def restore(self, game_type: GameType | None = None) -> tuple[Play, str | None]:
        """The play; with a notice if its moves no longer replay, so that it has no history."""
        try:
            game = (game_type or stored_game(self.game, self.from_sol))(**self.options)
        except SolError as error:
            raise FileError(self.file, None, str(error)) from error
        position = self._position(game, "position")
        play = Play(game, self.seed, self._position(game, "opening"))
        notice = None
        if fault := self._replay(play) or (play.position != position and "they end elsewhere."):
            play = Play(game, self.seed, position)
            notice = (
                f"The save opens where it left off, without undo. Its moves do not replay: {fault}"
            )
        play.id, play.result = self.id or play.id, self.result
        play.hints, play.undos, play.seconds = self.hints, self.undos, self.seconds
        return play, notice

    def _replay(self, play: Play) -> str | None:
        try:
            for group in self.moves:
                for place, text in enumerate(group):
                    if (move := canonical_move(play.game, text)) is None:
                        raise InvalidMoveError("It is not a move.")
                    play.move(move, follows=place > 0)
        except MoveError as error:
            return f"move {len(play.turns) + 1} is refused. {error}"
        return None

    def _position(self, game: Game, key: str) -> Position:
        table = getattr(self, key)
        redeals, shuffle = counts = [table.get(name) for name in _COUNTS]
        piles = {name: cards for name, cards in table.items() if name not in _COUNTS}
        if not all(count is None or (type(count) is int and count >= 0) for count in counts):
            raise files.damaged(self.file, f"in its {key}, a count is not a whole number")
        if not all(isinstance(cards, str) for cards in piles.values()):
            raise files.damaged(self.file, f"in its {key}, a pile is not text")
        try:
            return game.position(piles, redeals, shuffle or 0)
        except SolError as error:
            raise files.damaged(self.file, f"in its {key}, {str(error).rstrip('.')}") from error


def folder(shelf: str) -> Path:
    """The folder for one of the three shelves."""
    return files.data_folder() / "saves" / shelf


def new_file_name(game: str) -> str:
    """A file name that no other save has."""
    return f"{re.sub('[^a-z0-9-]', '-', game)}.{os.urandom(6).hex()}.toml"


def read(path: Path) -> Save:
    """The save in a file."""
    return Save.parse(files.read_text(path), str(path))


def latest(*shelves: str, game: str | None = None, report: Report) -> Iterator[Save]:
    """Saves, newest first, read only as they are asked for. A damaged one is reported."""
    dated = []
    for shelf in shelves:
        with suppress(OSError):
            for path in folder(shelf).glob(f"{game}.*.toml" if game else "*.toml"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            yield read(path)
        except FileError as error:
            if path.exists():  # Another copy of sol may just have moved it.
                report(str(error))


def unfinished(game: str | None = None, *, report: Report) -> Iterator[Save]:
    """The plays that were neither won nor given up, newest first."""
    return (save for save in latest(UNFINISHED, game=game, report=report) if not save.result)


def find_named(name: str) -> Save | None:
    """The save that has a name."""
    path = _named_path(name)
    with files.trying("read", path):
        return read(path) if path.exists() else None


def save_as(name: str, play: Play) -> Path | None:
    """Store a play under a name. If another play had that name, returns where it is kept now."""
    name = checked_name(name)
    path, kept = _named_path(name), None
    with files.locked(path.parent):
        old = find_named(name)
        if old and old.id != play.id:
            kept = folder(FINISHED) / new_file_name(old.game)
            files.write_toml(kept, files.read_toml(path))
        files.write_toml(path, table_of(play, name))
    return kept


def _named_path(name: str) -> Path:
    from hashlib import sha256

    # Hashed, so that no name can act as a path or be refused by a file system.
    digest = sha256(name_key(name).encode(errors="replace")).hexdigest()
    return folder(NAMED) / f"{digest[:24]}.toml"
