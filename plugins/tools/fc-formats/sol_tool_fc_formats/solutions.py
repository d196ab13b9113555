"""Reading solutions: standard notation such as `4h 7a 37v3`, or a solver's sentences."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sol_solitaire import DEAL, Card, FileError, Game
from sol_tool_fc_formats.lines import Line, lines_of, without_titles

HOME = "f"
CELLS = "abcdefgklmnopqrstu"

_PLACE = re.compile("[1-9][0-9]?|[a-hk-u]")
_TOKEN = re.compile("([0-9a-u]{2,4})(?:v([0-9a-f]{1,2}))?")
_USUAL_TOKEN = re.compile("[0-9]{1,2}[0-9a-h](v..?)?|[a-g][0-9h]")
_LABEL = re.compile(r"^(?:[0-9]+[.):] |(?:moves?|solution):(?: |$))+")
_SENTENCE = re.compile(
    r"move (?:a card|(\d{1,3}) cards) from (stack|freecell) (\d{1,3})"
    r" to (?:(stack|freecell) (\d{1,3})|the foundations)"
)
_FINISHED_RUN = re.compile(r"move the sequence on top of stack \d{1,3} to the foundations")
_CARD_MOVED = re.compile("info: card moved is (.*)")
_NO_SOLUTION = re.compile("i could not solve.*|unsolved!|iterations count exceeded.*")
_BANNER = re.compile(
    r"[-=]*|solved!|\[(start|end) board\]|(```|~~~|:|foundations:|freecells:|talon:"
    r"|this game is solveable|total number of states|this scan generated).*"
)
_NEVER_A_TITLE = re.compile(
    r"^move (a|\d+) |cards? from|stack \d|deal talon|card moved|^(deal|undo|redo|restart)$"
)
_FOUNDATION_HEIGHTS = re.compile(r"\bh-\w+ c-\w+ d-\w+ s-\w+")


class Step(NamedTuple):
    """A move as the notation has it: which foundation is never said, nor always how many cards."""

    line: int
    routes: list[tuple[str, str]]
    """Each source and target that it may mean: `112` is t11 to t2, or t1 to t12."""
    size: int | None
    card: Card | None = None
    """The card that moves, where the file says."""


def read_steps(game: Game, text: str) -> list[Step]:
    """Every move in a solution. Between moves, only the solvers' banners and boards may stand."""
    steps: list[Step] = []
    for line in without_titles(list(_without_banners(text)), _is_title):
        phrase = _LABEL.sub("", line.phrase)
        if sentence := _SENTENCE.fullmatch(phrase):
            size, *places = sentence.groups()
            route = _pile(*places[:2]), _pile(*places[2:])
            steps.append(Step(line.number, [route], int(size or 1)))
        elif _FINISHED_RUN.fullmatch(phrase):
            continue  # sol has sent it home already.
        elif phrase == "deal talon":
            steps.append(Step(line.number, [(DEAL.source, DEAL.target)], DEAL.size))
        elif (moved := _CARD_MOVED.fullmatch(phrase)) and steps:
            try:
                steps[-1] = steps[-1]._replace(card=Card.parse(moved[1].upper()))
            except ValueError as error:
                raise FileError("", line.number, str(error)) from error
        elif phrase.startswith("move "):
            example = "Move a card from stack 0 to freecell 1"
            raise FileError("", line.number, f'This is not a move, such as "{example}".')
        else:
            steps += [_step(game, line.number, word) for word in phrase.split()]
    if not steps and _FOUNDATION_HEIGHTS.search(text.lower()):
        raise FileError("", None, "It holds boards but no moves. Run fc-solve with -m to get them.")
    if not steps:
        raise FileError("", None, "It holds no moves.")
    return steps


def _without_banners(text: str) -> Iterator[Line]:
    in_a_drawn_board = False
    for line in lines_of(text):
        phrase = line.phrase
        if _NO_SOLUTION.fullmatch(phrase):
            raise FileError("", line.number, "The solver found no solution, so there are no moves.")
        if phrase.startswith(("===", "move")):
            in_a_drawn_board = False
        elif _FOUNDATION_HEIGHTS.search(phrase) and not phrase.startswith("foundations:"):
            in_a_drawn_board = True
        if not in_a_drawn_board and not _BANNER.fullmatch(phrase):
            yield line


def _is_title(line: Line) -> bool:
    """Prose, a date or a rule. A line that might be a mistyped move is none of those."""
    phrase = _LABEL.sub("", line.phrase)
    if _NEVER_A_TITLE.search(phrase):
        return False
    words = phrase.split()
    moves = [word for word in words if _USUAL_TOKEN.fullmatch(word)]
    is_prose = re.search(r"[^\W\d_]{3}|(19|20)\d\d|^\W*$", phrase)
    return bool(is_prose) and 2 * len(moves) <= len(words) and not (moves and moves[0] == words[0])


def _pile(kind: str | None, index: str | None) -> str:
    return f"{'t' if kind == 'stack' else 'c'}{int(index) + 1}" if index else HOME


def _step(game: Game, line: int, word: str) -> Step:
    def pile(symbol: str) -> str:
        if symbol.isdigit():
            return f"t{symbol}"
        home = symbol == "h" or (symbol == "f" and "c6" not in game.piles)
        return HOME if home else f"c{CELLS.index(symbol) + 1}"

    token = _TOKEN.fullmatch(word)
    halves = [(token[1][:cut], token[1][cut:]) for cut in (2, 1)] if token else []
    routes = [(pile(a), pile(b)) for a, b in halves if _PLACE.fullmatch(a) and _PLACE.fullmatch(b)]
    if not token or not routes:
        raise FileError("", line, f'"{word[:20]}" is not a move in standard notation.')
    return Step(line, routes, int(token[2], 16) if token[2] else None)
