"""A line to the commands on it: `;`, move numbers, comments and quotes."""

import re
from typing import NamedTuple

from sol_solitaire.model.errors import InvalidMoveError

_TOKEN = re.compile(
    r"""
    (?P<comment>\#.*)
    | (?P<end>;)
    | (?P<quoted>"[^"]*" | \u201c[^\u201d]*\u201d | '[^']*'(?=[\s;\#]|$))
    | [^\s;\#]+
    """,
    re.VERBOSE | re.DOTALL,
)
_MOVE_NUMBER = re.compile(r"[0-9]+[.)](?![0-9])")
_PUNCTUATION = re.compile("[#;\"'\u201c.)]")
_TAKES_A_NAME = ("save", "export", "seed", "resume", "new", "n")


class Command(NamedTuple):
    """A move or a word, with what was typed after it. Quotes are gone, and case is kept."""

    words: list[str]

    @property
    def name(self) -> str:
        """The first word, in lower case."""
        return self.words[0].lower()

    def __str__(self) -> str:
        return " ".join(self.words)


def split_commands(line: str) -> list[Command]:
    """The commands on a line. Raises InvalidMoveError.

    >>> [command.words for command in split_commands('1. d 2) w f; save "a;b"  # done')]
    [['d'], ['w', 'f'], ['save', 'a;b']]
    """
    if not _PUNCTUATION.search(line):
        return [Command(words)] if (words := line.split()) else []
    commands: list[list[str]] = [[]]
    bare_number = None
    for token in _TOKEN.finditer(line):
        word, words = token[0], commands[-1]
        if token["comment"]:
            break
        if token["end"]:
            commands.append([])
            continue
        if token["quoted"]:
            word = word[1:-1]
        elif word[0] in '"\u201c':
            raise InvalidMoveError("A quotation mark is never closed.")
        elif (number := _MOVE_NUMBER.match(word)) and not _is_name(word, number[0], words):
            if bare_number:
                break
            commands.append([])
            if not (word := word[number.end() :]):
                bare_number = number[0]
                continue
        commands[-1].append(word)
        bare_number = None
    if bare_number:
        raise InvalidMoveError(f'"{bare_number}" numbers a move, but no move follows it.')
    return [Command(words) for words in commands if words]


def _is_name(word: str, number: str, before: list[str]) -> bool:
    """Whether a word such as `1.sol` is an argument, though it starts like a move number."""
    takes_a_name = bool(before) and before[0].lower() in _TAKES_A_NAME
    return takes_a_name and word != number
