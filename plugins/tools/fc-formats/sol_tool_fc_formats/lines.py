"""A file's lines without what people put round them, and which kind of file they make."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from sol_solitaire import FileError

CARD = re.compile(r"[<\[]?(?:10|[1-9atjqk])[cdhs\u2660-\u2667][>\]]?", re.IGNORECASE)
LABELLED = re.compile(
    r"\s*(foundations?|founds?|freecells?|fc|talon|stock|deck|waste)\s*:(.*)", re.IGNORECASE
)

_BULLET = re.compile(r"^\s*(?:>\s*|[-*+\u2022]\s+(?=[\w<\[:]))+")
# A terminal's colours, and the marks that make a suit an emoji or not.
_STYLE = re.compile(r"\x1b\[[0-9;]*m|[\ufe0e\ufe0f]")
_SOLVERS_LINE = re.compile(
    r"-=-=-=.*|unsolved!|i could not solve .*|move: \w+|(\d+[.):] )?move .* from stack \d.*"
)
_SHORT_MOVE = re.compile(r"[1-9][0-9]?[1-9a-hk](v[0-9a-f]+)?|[a-gk][1-9h]")
# sol's own moves can look like these: a card, or a pile's name or number.
_SOLS_WORD = re.compile(r"(10|[2-9ak])[cdh]|1[0-9]|[cfg][1-9]")
_NUMBER = re.compile(r"^\s*(?:(?:pile|column|col|row) *)?([0-9]{1,2})[.):](?!\S)", re.IGNORECASE)
_A_PACK = 20
"""So many cards on one line are no list of moves."""
_OPTIONS = re.compile(r"\s*(options?|redeals|shuffle)\s*[:=].*", re.IGNORECASE)


class Line(NamedTuple):
    """A line without its comment, or the mark of a Markdown list or quotation."""

    number: int
    text: str

    @property
    def words(self) -> list[str]:
        """Its words, parted by spaces or punctuation."""
        return re.findall(r"[^\s,;|]+", self.text.rstrip().removesuffix("."))

    @property
    def phrase(self) -> str:
        """Its words in lower case, with single spaces."""
        return " ".join(self.words).lower()


def lines_of(text: str) -> Iterator[Line]:
    """Every line that is not wholly a comment."""
    for number, line in enumerate(_STYLE.sub("", text).removesuffix("\n").split("\n"), 1):
        # A mark leaves its room, since a card's column may say which pile it is in.
        unmarked = _BULLET.sub(
            lambda mark: re.sub(r"\S", " ", mark[0]), line.replace("\ufffd", " ")
        )
        kept, comment, _ = unmarked.partition("#")
        if kept.strip() or not comment:
            yield Line(number, kept)


def without_numbers(lines: Sequence[Line]) -> list[Line]:
    """Lines that are numbered from 1, as in `Pile 2:`, with room in place of their numbers."""
    numbers = [int(found[1]) for line in lines if (found := _NUMBER.match(line.text))]
    if len(numbers) < 2 or numbers != [*range(1, len(numbers) + 1)]:
        return list(lines)
    return [
        Line(line.number, _NUMBER.sub(lambda found: " " * len(found[0]), line.text))
        for line in lines
    ]


def without_titles(lines: Sequence[Line], is_title: Callable[[Line], bool]) -> Sequence[Line]:
    """The lines less the titles, notes and fences at either end, and the blank lines by those."""
    body = [place for place, line in enumerate(lines) if line.words and not is_title(line)]
    if not body:
        return []
    above, below = lines[: body[0]], lines[body[-1] + 1 :]
    for line in [*above, *below]:
        if _OPTIONS.fullmatch(line.text):
            cause = "A line of sol's header cannot stand in this format. Give options with -o."
            raise FileError("", line.number, cause)
    has_title, has_note = (any(line.words for line in each) for each in (above, below))
    return lines[body[0] if has_title else 0 : body[-1] + 1 if has_note else None]


def recognise(text: str) -> Literal["position", "moves"] | None:
    """Whether the text is a board or a solution, going by lines that no move file of sol's has."""
    lines = [line for line in lines_of(text) if line.words]
    if any(_SOLVERS_LINE.fullmatch(line.phrase) for line in lines):
        return "moves"
    piles = [line for line in without_numbers(lines) if line.words and _is_a_pile(line)]
    labelled = [line for line in lines if LABELLED.fullmatch(line.text)]
    has_a_pack = any(len(CARD.findall(line.text)) >= _A_PACK for line in piles + labelled)
    if has_a_pack or len(piles) + bool(labelled) > 1:
        return "position"
    return "moves" if any(map(_has_short_moves, lines)) else None


def _is_a_pile(line: Line) -> bool:
    if line.words[0].startswith(":") or line.phrase.startswith("foundations: "):
        return True
    cards = [word for word in line.words if CARD.fullmatch(word)]
    could_be_moves = all(_SHORT_MOVE.fullmatch(card.lower()) for card in cards)
    return len(cards) > 2 and not could_be_moves and not line.words[0].endswith(":")


def _has_short_moves(line: Line) -> bool:
    words = re.sub(r"^(\d+[.):]|moves:|solution:) ", "", line.phrase).split()
    if not all(map(_SHORT_MOVE.fullmatch, words)):
        return False
    # A number alone on its line may be a title, or one of many piles.
    unmistakable = (word for word in words if not _SOLS_WORD.fullmatch(word) and not word.isdigit())
    return len(words) > 3 or any(unmistakable)
