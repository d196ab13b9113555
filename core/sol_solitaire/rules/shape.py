"""A game's shape: the grid of pile names with which it draws its own table."""

import re
from collections import Counter
from enum import Enum
from typing import NamedTuple

from sol_solitaire.model.errors import RulesError
from sol_solitaire.rules.table import Pile, Piles, pile_ranges

_CELL = r"([a-z][0-9]*)(?:-([a-z][0-9]+))?([v^<>]?)"


class Direction(Enum):
    """The way that a pile fans, with its sign in a shape."""

    DOWN = "v"
    UP = "^"
    LEFT = "<"
    RIGHT = ">"


class Site(NamedTuple):
    """Where a pile lies in a shape, counted in cards from the top left, and any way it fans."""

    row: int
    column: float
    direction: Direction | None = None


def sites_of(shape: object, piles: Piles) -> dict[Pile, Site]:
    """Read a shape. A row that is shorter than the longest lies in the middle."""
    if not isinstance(shape, str):
        raise RulesError(f'Rules(shape=...) is text, such as "s w . f1-f4", not {shape!r}.')
    lines = (line.split() for line in shape.splitlines() if line.strip())
    rows = [[cell for word in line for cell in _cells(word, piles)] for line in lines]
    named = Counter(pile for row in rows for pile, _ in row if pile)
    if repeated := [pile for pile in piles if named[pile] > 1]:
        raise RulesError(f"Rules(shape=...) has {pile_ranges(repeated)} more than once.")
    if rows and (missing := [pile for pile in piles if pile not in named]):
        raise RulesError(f"Rules(shape=...) leaves out {pile_ranges(missing)}.")
    width = max(map(len, rows), default=0)
    return {
        pile: Site(y, x + (width - len(row)) / 2, direction)
        for y, row in enumerate(rows)
        for x, (pile, direction) in enumerate(row)
        if pile
    }


def _cells(word: str, piles: Piles) -> list[tuple[Pile | None, Direction | None]]:
    if word == ".":
        return [(None, None)]
    match = re.fullmatch(_CELL, word)
    if not match or (match[2] and match[1][0] != match[2][0]):
        raise RulesError(
            f'Rules(shape=...) cannot read "{word}". Write a dot, a pile such as t1, or piles such'
            " as t1-t4. After piles, v, ^, < or > is the way that they fan."
        )
    first, last = match[1], match[2] or match[1]
    for name in (first, last):
        if name not in piles:
            raise RulesError(
                f'Rules(shape=...) names "{name}", but the piles are {pile_ranges(piles)}.'
            )
    start, end = piles[first].index, piles[last].index
    between = list(piles)[min(start, end) : max(start, end) + 1]
    direction = Direction(match[3]) if match[3] else None
    return [(pile, direction) for pile in (between if start <= end else reversed(between))]
