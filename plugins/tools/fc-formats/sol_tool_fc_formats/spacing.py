"""Lines of cards, and what their spacing says of the places where no card is."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from sol_solitaire import Card

GAP = re.compile(r"[-_.*\u2013\u2014]{1,3}|\[\]|\(\)")
"""What people write for an empty place."""
_WORD = re.compile(r"[^\s,;|]+")
_SEPARATORS = " \t,;|"
_CARDS_TO_A_MARGIN, _TENS_IN_A_LINE = 20, 2
"""A line that reaches a margin has fewer cards where wide tens take up its room."""

Places = list[list[int]]
"""For each line, the column in which each of its cards stands."""


class CardLine(NamedTuple):
    """A line with no label. One without cards may stand for an empty pile."""

    number: int
    text: str
    cards: list[Card]

    @property
    def marked(self) -> bool:
        """Whether it starts with the colon that fc-solve puts before a pile."""
        return self.text.lstrip().startswith(":")


def placings(lines: Sequence[CardLine]) -> Iterator[Places]:
    """Each way to number the columns that the spacing bears out."""
    texts = [_bare(line).expandtabs() for line in lines]
    # A ten written in three characters may push the rest of its line along.
    for ten, edge in product(("10", "T"), (re.Match.start, re.Match.end)):
        words = [list(_WORD.finditer(text.replace("10", ten))) for text in texts]
        edges = [[edge(word) for word in row if not GAP.fullmatch(word[0])] for row in words]
        columns = sorted({edge(word) for row in words for word in row})
        # Columns that are closer than a card is wide do not line up.
        if all(b - a > 2 for a, b in pairwise(columns)):
            yield [[columns.index(each) for each in row] for row in edges]
    for separator in _SEPARATORS:
        fields = [_bare(line).split(separator) for line in lines]
        places = [[n for n, field in enumerate(row) if _is_a_card(field)] for row in fields]
        if [*map(len, places)] == [len(line.cards) for line in lines]:
            first = min(row[0] for row in places if row)
            yield [[place - first for place in row] for row in places]


def is_evenly_spaced(lines: Sequence[CardLine]) -> bool:
    """Whether the lines start level, and leave no more room between some cards than others."""
    texts = [_bare(line) for line in lines]
    starts = {_WORD.split(text)[0] for text in texts}
    gaps = {gap for text in texts for gap in _WORD.split(text)[1:-1]}
    has_marks = any(GAP.fullmatch(word) for text in texts for word in _WORD.findall(text))
    return len(starts) == 1 and len(gaps) <= 1 and not has_marks


def is_wrapped(lengths: Sequence[int]) -> bool:
    """Whether lines of so many cards could be one list, cut by a count or at a margin."""
    if len(lengths) < 2:
        return False
    shortest = min(lengths[:-1])
    return max(lengths) <= shortest + _TENS_IN_A_LINE * (shortest >= _CARDS_TO_A_MARGIN)


def _bare(line: CardLine) -> str:
    return re.sub(r"(?<=\w)\.$", "", line.text.rstrip())


def _is_a_card(field: str) -> bool:
    return any(not GAP.fullmatch(word) for word in _WORD.findall(field))
