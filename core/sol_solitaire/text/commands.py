"""A line to the commands on it: `;`, move numbers, comments, quotes and Markdown."""

import re
from typing import NamedTuple

from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.text.decoding import UNREADABLE
from sol_solitaire.text.lines import LINE_ENDS
from sol_solitaire.text.syntax import parse_request

LABEL = re.compile(r"\s*(moves|solution)\s*:(?!\s*[0-9]+\s*$)", re.IGNORECASE)
"""What may stand before the moves. With only a number after it, it counts them."""

# Compiling these two takes as long as dealing a game, so `re` does it when they are first used.
_TOKEN = rf"""(?x)
    (?P<comment>\#[^{LINE_ENDS}]*)
    | (?P<end>[;{LINE_ENDS}])
    | (?P<quoted>"[^"]*" | \u201c[^\u201d]*\u201d | '[^']*'(?=[\s;\#]|$))
    | [^\s;\#]+
    """
_MARKUP = r"""(?x)
    \s* (?: (?:`{3,}|~{3,}) \s* [\w-]* \s* $   # A fence.
          | [-=_*]{3,} \s* $                   # A rule.
          | (?: >\s* | [-*+\u2022\u2013]\s+ )+ (?: (?:`{3,}|~{3,}) \s* [\w-]* \s* $ )?
        )
    """
_LOST_SUIT = rf"\b(10|[1-9atjqk]){UNREADABLE}(?!\w)"
_MOVE_NUMBER = re.compile(r"([0-9]+)[.):](?![0-9])")
_NUMBERED_DEAL = re.compile(r"n(ew)? #[0-9]+\s*", re.IGNORECASE)
_PLAIN = re.compile("[a-zA-Z0-9 ]*")
_PLAIN_WORDS = ("deal", "undo", "redo", "restart", "expect")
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


def unmarked(line: str) -> str:
    """The line without Markdown's marks: a fence, a rule, a bullet or a quotation's `>`."""
    return line[match.end() :] if (match := re.match(_MARKUP, line)) else line


def split_commands(line: str) -> list[Command]:
    """The commands on a line. Raises InvalidMoveError.

    >>> [command.words for command in split_commands('1. d 2) w f; save "a;b"  # done')]
    [['d'], ['w', 'f'], ['save', 'a;b']]
    """
    if _PLAIN.fullmatch(line):
        return [Command(words)] if (words := line.split()) else []
    line = unmarked(_readable(line))
    label = LABEL.match(line)
    commands: list[list[str]] = [[]]
    bare_number = last_number = None
    for token in re.compile(_TOKEN).finditer(line, label.end() if label else 0):
        word, words = token[0], commands[-1]
        if token["comment"]:
            if _NUMBERED_DEAL.fullmatch(" ".join([*words, word])):
                words.append(word.strip())
            continue
        if token["end"]:
            commands.append([])
            continue
        if token["quoted"]:
            word = word[1:-1]
        elif word[0] in '"\u201c':
            raise InvalidMoveError("A quotation mark is never closed.")
        elif _ends_a_sentence(token, words, last_number):
            word = word.removesuffix(".")
        elif (number := _MOVE_NUMBER.match(word)) and not _is_name(word, number[0], words):
            if bare_number:
                break
            commands.append([])
            last_number = number[1]
            if not (word := word[number.end() :]):
                bare_number = number[0]
                continue
        commands[-1].append(word)
        bare_number = None
    if bare_number:
        raise InvalidMoveError(f'"{bare_number}" numbers a move, but no move follows it.')
    return [_unpunctuated(Command(words)) for words in commands if words]


def _readable(line: str) -> str:
    """A bad byte parts words, as a dash or a hard space would. It cannot stand for more."""
    if UNREADABLE not in (code := line.partition("#")[0].lower()):
        return line
    names = any(word in _TAKES_A_NAME for word in re.findall("[a-z]+", code))
    if names or re.search(_LOST_SUIT, code):
        raise InvalidMoveError("This line has a byte that is not UTF-8. Save the file as UTF-8.")
    return line.replace(UNREADABLE, " ")


def _ends_a_sentence(token: re.Match[str], before: list[str], last_number: str | None) -> bool:
    """Whether a word such as `2.` is the last of a move, and not the number of the next."""
    number, after = token[0].removesuffix("."), token.string[token.end() :].lstrip()
    if not (number.isdecimal() and before and after[:1] in ("", "#", ";")):
        return False
    is_next = last_number is not None and float(number) == float(last_number) + 1
    return not is_next and before[0].lower() not in ("d", "deal", *_TAKES_A_NAME)


def _unpunctuated(command: Command) -> Command:
    """A move without the backticks round it, or the full stop or comma after it."""
    bare = re.sub("[.,]$", "", str(command).replace("`", "")).split()
    is_sols = bare and (parse_request(" ".join(bare)) or bare[0].lower() in _PLAIN_WORDS)
    return Command(bare) if is_sols and command.name not in _TAKES_A_NAME else command


def _is_name(word: str, number: str, before: list[str]) -> bool:
    """Whether a word such as `1.sol` is an argument, though it starts like a move number."""
    takes_a_name = bool(before) and before[0].lower() in _TAKES_A_NAME
    return takes_a_name and word != number
