"""The header of a move file: its game, options, and seed or position."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain

from sol_solitaire.model.cards import CARD_NAMES, Cards, parse_cards
from sol_solitaire.model.errors import FileError, PositionError, SolError, did_you_mean
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.text.commands import LABEL, split_commands, unmarked
from sol_solitaire.text.decoding import UNREADABLE
from sol_solitaire.text.lines import Line
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.syntax import PILE_NAME, parse_request
from sol_solitaire.text.values import MARKED_SEED, parse_number, parse_options

LATE_HEADER = "A header line cannot come after a move."

_KEYS = ("game", "options", "seed", "redeals", "shuffle")
_FIELD = re.compile(r"\s*(?![0-9]+\s*:)([^\s:=#;\"']+)\s*(?::|=(?!>))([^#]*)")
_QUOTES = re.compile("[\"'`\u2018\u2019\u201c\u201d]")
_YEAR = re.compile(r"[0-9]{3,}\b.*")
_MARKED_SEED_LINE = re.compile(rf"^(\s*seed\s*[:=]\s*[\"']?){MARKED_SEED}", re.IGNORECASE)
_CHANGES_THE_PLAY = re.compile(r"deal|restart|(undo|redo)( [0-9]+)?|expect .*")
_LACKS_A_COLON = re.compile(r"(seed|redeals|shuffle) [0-9]+|options? \S+ ?=.*")
_MISTAKEN_KEYS = {"deal": "A deal's number is its seed:", "expect": "It takes no colon: expect"}


def header_field(text: str) -> tuple[str, str] | None:
    """The key and the value, if the line is shaped like a header line."""
    text = unmarked(text.replace(UNREADABLE, " "))
    match = None if LABEL.match(text) else _FIELD.match(_MARKED_SEED_LINE.sub(r"\1\2", text))
    return (match[1].lower(), " ".join(match[2].split())) if match else None


@dataclass
class Header:
    """What a file says of its opening. `lines` has the line on which each key stands."""

    file: str
    game: str | None = None
    options: dict[str, str] = field(default_factory=dict)
    seed: int | None = None
    redeals: int | None = None
    shuffle: int | None = None
    piles: dict[str, Cards] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    titles: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The titles that are shaped like header lines, by key, each with its line and value."""

    def add(self, line: int, key: str, value: str) -> None:
        """Take in one header line. Raises FileError."""
        if key in self.lines:
            raise FileError(self.file, line, f"{key} was already given on line {self.lines[key]}.")
        try:
            self._set(key, _unquoted(key, value))
        except SolError as error:
            raise FileError(self.file, line, str(error)) from None
        self.lines[key] = line

    def fault(self, key: str | None, cause: object) -> FileError:
        """An error that points to a key's line."""
        return FileError(self.file, self.lines.get(key or ""), str(cause))

    def refuse_options_among_titles(self, options: Iterable[str]) -> None:
        """Raise FileError if what was taken for a title, such as `draw: 1`, names an option."""
        for key, (line, value) in self.titles.items():
            if key.replace("_", "-") in options:
                self.add(line, key, value)

    def position(self, game: Game) -> Position | None:
        """The position, if the header gives one."""
        if self.piles:
            try:
                return game.position(self.piles, self.redeals, self.shuffle or 0)
            except PositionError as error:
                raise self.fault(error.pile or next(iter(self.piles)), error) from None
        for key, value in (("redeals", self.redeals), ("shuffle", self.shuffle)):
            if value is not None:
                option = (
                    f" The option is written options: {key}={value}" if key in game.options else ""
                )
                raise self.fault(key, f"{key} belongs to a position, but no piles follow.{option}")
        return None

    def _set(self, key: str, value: str) -> None:
        if key == "game":
            if not value:
                raise SolError("The game's name is missing.")
            self.game = value
        elif key == "options":
            self.options = parse_options(value)
        elif key == "redeals" and not value.isdigit():
            raise SolError(f"redeals is a count. An option is written options: redeals={value}")
        elif key in _KEYS:
            setattr(self, key, parse_number(value, "A seed" if key == "seed" else key))
        elif PILE_NAME.fullmatch(key):
            self.piles[key] = parse_cards(value)
        elif key in _MISTAKEN_KEYS:
            raise SolError(f"Unknown key {quoted(key)}. {_MISTAKEN_KEYS[key]} {value}")
        else:
            advice = (
                did_you_mean(key, _KEYS) or f" If it is an option, write options: {key}={value}"
            )
            raise SolError(f"Unknown key {quoted(key)}.{advice}")


def read_header(lines: Iterable[Line], file: str) -> tuple[Header, Iterator[Line]]:
    """The header, and the lines after it. It reads no further than the first move."""
    header, lines = Header(file), iter(lines)
    held: list[Line] = []
    unknown: list[tuple[int, str, str]] = []
    for line in lines:
        if line.fault:
            held.append(line)
            break
        found = header_field(line.text)
        if found and not header.game and _may_be_a_title(*found):
            unknown.append((line.number, *found))
        elif found:
            header.add(line.number, *found)
            if found[0] == "game":  # What stood above the game's line was a title.
                header.titles = {key: (number, value) for number, key, value in unknown}
                held, unknown = [], []
        elif text := " ".join(unmarked(line.text).partition("#")[0].lower().split()):
            if _LACKS_A_COLON.fullmatch(text):
                meant = text.replace(" ", ": ", 1).replace("option:", "options:")
                raise FileError(file, line.number, f"A header line needs a colon: {meant}")
            held.append(line)
            if header.game or _has_move(line.text):
                break
    for each in unknown:
        header.add(*each)
    return header, chain(held, lines)


@contextmanager
def blaming_late_lines(header: Header, rest: Iterable[Line]) -> Iterator[None]:
    """If what a header lacks stands after a move, say that and not that it is missing."""
    try:
        yield
    except SolError:
        incomplete = header.game is None or (header.seed is None and not header.piles)
        for line in rest if incomplete else ():
            if header_field(line.text):
                raise FileError(header.file, line.number, LATE_HEADER) from None
        raise


def _unquoted(key: str, value: str) -> str:
    """A value without quotes or a full stop. A game's name may have an apostrophe in it."""
    value = value.removesuffix(".")
    return value.strip("\"'`\u2018\u2019\u201c\u201d") if key == "game" else _QUOTES.sub("", value)


def _may_be_a_title(key: str, value: str) -> bool:
    """Whether a line is neither a header line nor a near miss of one, as `sead: 4` is."""
    if key in _KEYS or key == "expect":
        return False
    words = value.lower().replace(",", " ").split()
    if PILE_NAME.fullmatch(key):
        return (
            len(key) == 1
            and bool(words)
            and not any(word.strip("[]") in CARD_NAMES for word in words)
        )
    if _unquoted(key, value).isdigit():
        return key != "deal" and not did_you_mean(key, ("seed", "redeals", "shuffle"))
    return not ("=" in value and did_you_mean(key, ("options",)))


def _has_move(text: str) -> bool:
    try:
        commands = [str(command).lower() for command in split_commands(text)]
    except SolError:
        return False
    commands = [each for each in commands if not _YEAR.fullmatch(each)]
    return any(parse_request(each) or _CHANGES_THE_PLAY.fullmatch(each) for each in commands)
