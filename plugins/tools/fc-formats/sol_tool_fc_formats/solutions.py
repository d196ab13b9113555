"""Solutions as text: standard notation such as `4h 7a 37v3`, or fc-solve's sentences."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sol_solitaire import FileError, Game, SolError, Turn

HOME = "f"

_CELLS = "abcdefgklmnopqrstu"
_MOVES_TO_A_LINE = 10
_PLACE = "1[0-3]|[1-9a-u]"
_TOKEN = re.compile(f"({_PLACE})({_PLACE})(?:v([0-9a-f]))?")
_SENTENCE = re.compile(
    r"move (?:a card|(\d{1,3}) cards) from (stack|freecell) (\d{1,3})"
    r" to (?:(stack|freecell) (\d{1,3})|the foundations)"
)
_BANNER = re.compile(
    r"[-=]*|(#|:|foundations:|freecells:|move:\s*$|this game is solveable|total number of states"
    r"|this scan generated).*"
)


class Step(NamedTuple):
    """A move as the notation has it: which foundation is never said, nor always how many cards."""

    line: int
    source: str
    target: str
    size: int | None


def read_steps(game: Game, text: str) -> list[Step]:
    """Every move in a solution. Only fc-solve's own banners and boards are passed over."""
    steps = []
    for number, line in enumerate(text.lower().split("\n"), 1):
        line = " ".join(line.split())
        if line.startswith("i could not solve"):
            raise FileError("", number, "fc-solve found no solution, so there are no moves.")
        if sentence := _SENTENCE.fullmatch(line):
            size, *places = sentence.groups()
            steps.append(Step(number, _pile(*places[:2]), _pile(*places[2:]), int(size or 1)))
        elif not _BANNER.fullmatch(line):
            steps += [_step(game, number, word) for word in line.removeprefix("move:").split()]
    if not steps:
        raise FileError("", None, "It holds no moves.")
    return steps


def write_solution(game: Game, turns: Iterable[Turn]) -> str:
    """Standard notation, with the count wherever a group goes to an empty column."""
    words = []
    for turn in turns:
        source, target, size = turn.move
        to_a_space = size > 1 and not turn.before[target]
        words.append(_symbol(game, source) + _symbol(game, target) + f"v{size:x}" * to_a_space)
    starts = range(0, len(words), _MOVES_TO_A_LINE)
    return "".join(" ".join(words[start : start + _MOVES_TO_A_LINE]) + "\n" for start in starts)


def _pile(kind: str | None, index: str | None) -> str:
    return f"{'t' if kind == 'stack' else 'c'}{int(index) + 1}" if index else HOME


def _step(game: Game, line: int, word: str) -> Step:
    if not (token := _TOKEN.fullmatch(word)) or set(word) & set("ij"):
        raise FileError("", line, f'"{word[:20]}" is not a move in standard notation.')

    def pile(symbol: str) -> str:
        if symbol.isdigit():
            return f"t{symbol}"
        home = symbol == "h" or (symbol == "f" and "c6" not in game.piles)
        return HOME if home else f"c{_CELLS.index(symbol) + 1}"

    return Step(line, pile(token[1]), pile(token[2]), int(token[3], 16) if token[3] else None)


def _symbol(game: Game, name: str) -> str:
    if name[:1] not in ("t", "c", "f"):
        raise SolError(f"Standard notation cannot say every move of {game.title}.")
    number = game.piles[name].number
    return str(number) if name[0] == "t" else "h" if name[0] == HOME else _CELLS[number - 1]
