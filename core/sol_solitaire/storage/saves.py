"""Saves: their format, and the shelves that hold one for every play and those with a name."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar, get_args

from sol_solitaire.model.errors import FileError, InvalidMoveError, MoveError, SolError
from sol_solitaire.model.moves import Turn
from sol_solitaire.model.position import Position
from sol_solitaire.play import Daily, Play, Result
from sol_solitaire.plugins.advice import remember
from sol_solitaire.plugins.hooktypes import Solution
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.registry import maker_of, stored_game
from sol_solitaire.rules.game import Difficulty, Game, GameType
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import atomic, files
from sol_solitaire.storage.names import checked_name, name_key
from sol_solitaire.text.movefile import position_fields
from sol_solitaire.text.notation import canonical_move

T = TypeVar("T")

_FORMAT_LINE = re.compile(r"^[^\S\n]*format[^\S\n]*=", re.MULTILINE)
_COUNTS = ("redeals", "shuffle")
_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a table",
    bool: "true or false",
    date: "a date",
}

UNFINISHED, FINISHED, NAMED = "unfinished", "finished", "named"


def is_save(text: str) -> bool:
    """Whether a file's text is a save rather than a move file."""
    return bool(_FORMAT_LINE.search(text))


def table_of(play: Play, name: str | None = None) -> dict[str, Any]:
    """Everything that a save holds. One with a name is a position to go back to, with no redo."""
    table = {
        "name": name,
        "id": play.id,
        "game": play.game.id,
        "maker": maker_of(play.game.type),
        "seed": play.seed,
        "day": play.daily and play.daily.day,
        "grade": play.daily and play.daily.grade,
        "par": play.daily and play.daily.par,
        "result": play.result,
        "hints": play.hints,
        "undos": play.undos,
        "assisted": play.assisted or None,
        "seconds": round(play.seconds, 1),
        "moves": _grouped(zip(play.turns, play.follows, strict=False)),
        "undone": None if name else _grouped(play._redo_order()) or None,
        **_shown_win(play),
        "options": play.game.options,
        "opening": position_fields(play.opening),
        "position": position_fields(play.position),
    }
    return {key: value for key, value in table.items() if value is not None}


def _shown_win(play: Play) -> dict[str, object]:
    """The last win that is known on the way to here, once the player has been shown one."""
    if play.proofs.is_shown:
        for made in reversed(range(len(play.turns) + 1)):
            if moves := play.proofs.win_from(play.turns[made - 1].after if made else play.opening):
                return {"win_after": made, "win": "; ".join(map(str, moves))}
    return {}


def _grouped(turns: Iterable[tuple[Turn, bool]]) -> list[str]:
    """Each move, together with those that followed from it."""
    moves: list[str] = []
    for turn, follows in turns:
        moves.append(f"{moves.pop()}; {turn.move}" if follows else str(turn.move))
    return moves


@dataclass(frozen=True)
class Save:
    """A save that has been read. It can be listed without its game being installed."""

    file: str
    name: str | None
    id: str | None
    game: str
    maker: str
    """Whose game it is, or nothing if the file does not say."""
    options: dict[str, str]
    seed: int | None
    result: Result | None
    at_dead_end: bool
    """Whether it was lost for want of moves, and not given up."""
    hints: int
    undos: int
    assisted: bool
    seconds: float
    moves: list[list[str]]
    undone: list[list[str]]
    """The moves that `redo` makes, the next one first."""
    continued: bool
    """Whether the opening is where earlier moves had led, which no longer replay."""
    set_up: bool
    """Whether the opening was already not its seed's deal when it was saved."""
    opening: dict[str, Any]
    position: dict[str, Any]
    daily: Daily | None
    win: str
    """The moves of a win that the player was shown, which starts after `win_after` moves."""
    win_after: int

    @staticmethod
    def parse(text: str, file: str) -> "Save":
        """The save in a text. Raises FileError if that is damaged, or of a newer format."""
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

        def groups(moves: list[Any]) -> list[list[str]]:
            if not all(isinstance(move, str) for move in moves):
                raise files.damaged(file, "a move is not text")
            return [[part.strip() for part in move.split(";")] for move in moves]

        required("format", int)
        moves, result = groups(required("moves", list)), table.get("result")
        if result not in (None, "won", "lost"):
            raise files.damaged(file, "result is neither won nor lost")
        day, grade = optional("day", date), table.get("grade")
        if grade not in (None, *get_args(Difficulty)):
            raise files.damaged(file, "grade is not easy, medium or hard")
        return Save(
            file=file,
            name=optional("name", str),
            id=optional("id", str),
            game=required("game", str),
            maker=optional("maker", str) or (SOL if optional("from_sol", bool) else ""),
            options={key: as_text(v) for key, v in (optional("options", dict) or {}).items()},
            seed=optional("seed", int),
            result=result,
            at_dead_end=optional("dead", bool) or False,
            hints=optional("hints", int) or 0,
            undos=optional("undos", int) or 0,
            assisted=optional("assisted", bool) or False,
            seconds=optional("seconds", float) or 0.0,
            moves=moves,
            undone=groups(optional("undone", list) or []),
            continued=optional("continued", bool) or False,
            set_up=optional("set_up", bool) or False,
            opening=required("opening", dict),
            position=required("position", dict),
            daily=Daily(day, required("seed", int), grade, optional("par", int)) if day else None,
            win=optional("win", str) or "",
            win_after=optional("win_after", int) or 0,
        )

    @property
    def move_count(self) -> int:
        """How many moves have been made."""
        return sum(map(len, self.moves))

    @property
    def begun(self) -> bool:
        """Whether a move was ever made."""
        return bool(self.moves or self.undos or self.undone or self.continued)

    def restore(self, game_type: GameType | None = None) -> tuple[Play, str | None]:
        """The play; with a notice if its moves no longer replay, so that it has no history."""
        try:
            game = (game_type or stored_game(self.game, self.maker))(**self.options)
        except SolError as error:
            raise FileError(self.file, None, str(error)) from error
        position = self._position(game, "position")
        play = Play(game, self.seed, self._position(game, "opening"))
        notice = None
        fault = self._replay(play, self.moves)
        if not fault and play.position != position:
            fault = "they end elsewhere."
        if fault:
            play = Play(game, self.seed, position)
            notice = (
                f"The save opens where it left off, without undo. Its moves do not replay: {fault}"
            )
        elif fault := self._restore_redo(play):
            notice = f"Not all that was undone can be redone: {fault}"
        play.id, play.result, play.assisted = self.id or play.id, self.result, self.assisted
        play.hints, play.undos, play.seconds = self.hints, self.undos, self.seconds
        play.daily = self.daily
        self._restore_win(play)
        return play, notice

    def _restore_win(self, play: Play) -> None:
        """A win that no longer replays is only forgotten."""
        moves = [canonical_move(play.game, text.strip()) for text in self.win.split(";")]
        if all(moves):
            path = [play.opening, *(turn.after for turn in play.turns)]
            with suppress(IndexError, SolError):
                remember(play, path[self.win_after], Solution("winnable", [*filter(None, moves)]))
                play.proofs.is_shown = True

    def _restore_redo(self, play: Play) -> str | None:
        made = len(play.turns)
        fault = self._replay(play, self.undone)
        while len(play.turns) > made:
            play.undo()
        return fault

    def _replay(self, play: Play, groups: list[list[str]]) -> str | None:
        try:
            for group in groups:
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
            cause = f"in its {key}, {str(error).rstrip('.')}"
            if self._is_whole():
                cause = (
                    f"It was made under other rules of {game.title}, and is left as it is: {cause}."
                )
                raise FileError(self.file, None, cause) from error
            raise files.damaged(self.file, cause) from error

    def _is_whole(self) -> bool:
        """Whether its two positions have the same piles and cards, as damage would not leave."""

        def contents(table: dict[str, Any]) -> tuple[list[str], list[str]]:
            piles = {name: str(cards) for name, cards in table.items() if name not in _COUNTS}
            return sorted(piles), sorted(re.findall(r"\w+", " ".join(piles.values())))

        return contents(self.opening) == contents(self.position)


def folder(shelf: str) -> Path:
    """The folder for one of the three shelves."""
    return _root() / shelf


def _root() -> Path:
    return files.data_folder() / "saves"


def new_file_name(game: str) -> str:
    """A file name that no other save has."""
    return f"{re.sub('[^a-z0-9-]', '-', game)}.{os.urandom(6).hex()}.toml"


def read(path: Path) -> Save:
    """The save in a file."""
    return Save.parse(files.read_stored(path), str(path))


def write(path: Path, table: Mapping[str, Any]) -> None:
    """Store a save on a shelf."""
    files.write_toml(path, table, drafts=_root())


def move(path: Path, place: Path) -> None:
    """Move a save to another shelf. A file that is in its way there gets a new name."""
    with files.trying("write", place):
        place.parent.mkdir(parents=True, exist_ok=True)
        if place.exists():
            move(place, place.with_name(new_file_name(place.name.partition(".")[0])))
        atomic.move(path, place)


def find_by_id(id: str) -> Save | None:
    """The save that has an id, on whichever shelf it now is."""
    for shelf in (UNFINISHED, FINISHED, NAMED):
        path = path_of(shelf, id)
        # os.path answers no, where pathlib raises, for a name that no file could have.
        if path.name == f"{id}.toml" and os.path.isfile(path):  # noqa: PTH113
            return read(path)
    return None


def path_of(shelf: str, id: str) -> Path:
    """The file of the save that has an id."""
    return folder(shelf) / f"{id}.toml"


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
            write(kept, files.read_toml(path))
            atomic.copy_permissions(path, kept)
        write(path, table_of(play, name))
    return kept


def _named_path(name: str) -> Path:
    from hashlib import sha256

    # Hashed, so that no name can act as a path or be refused by a file system.
    digest = sha256(name_key(name).encode(errors="replace")).hexdigest()
    return folder(NAMED) / f"{digest[:24]}.toml"
