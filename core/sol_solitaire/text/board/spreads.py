"""Piles whose places matter: a grid, a line that closes up, and a pyramid."""

from collections.abc import Iterable, Sequence

from sol_solitaire.model.moves import Move
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout
from sol_solitaire.text.fitting import flowed
from sol_solitaire.text.labels import empty_label, pyramid_spots, reach, rows_of

_CELL, _NAMED_CELL = 5, 9
_MARGIN_CARDS, _WIDEST_TOWER = 3, 2
_MARGIN = 4 * _MARGIN_CARDS + 2


def grid(table: Table, piles: Sequence[Pile], width: int, height: int) -> list[str]:
    """Rows of top cards, each under its name."""
    across = piles[0].kind.columns
    names = {pile: _name(table, pile) for pile in piles}
    deep = max((len(names[pile]) + 1 for pile in piles if table[pile][1:]), default=0)
    cell = min(max(_CELL + 1, deep), width // across)
    rows = rows_of(piles)
    if cell < max(_CELL - 1, deep):
        return _listed(table, rows, width)
    if cell < _CELL:
        # The shape matters more than the names, since a card can be played by its own.
        gaps = [["" if table[pile] else pile.name for pile in row] for row in rows]
        tops = [[top.strip("() ") or "--" for top in _tops(table, row)] for row in rows]
        return [_row(cells, cell) for pair in zip(gaps, tops, strict=True) for cells in pair]
    blocks = [
        [_row(map(names.__getitem__, row), cell), _row(_tops(table, row), cell)] for row in rows
    ]
    if 2 * len(rows) > height and not deep and across * _NAMED_CELL <= width:
        named = (map("{:>3} {}".format, map(str, row), _tops(table, row)) for row in rows)
        blocks, cell = [[_row(row, _NAMED_CELL)] for row in named], _NAMED_CELL
    if piles[0].kind.layout is Layout.BRICKS:
        blocks[1::2] = [[" " * (cell // 2) + text for text in block] for block in blocks[1::2]]
    return _spaced(blocks, height)


def line(
    table: Table, piles: Sequence[Pile], moves: Sequence[Move], width: int, height: int
) -> list[str]:
    """The piles in use. Each row repeats the end of the last, and marks how far a pile can go."""
    piles = [pile for pile in piles if table[pile]]
    across = min(piles[0].kind.columns, (width - _MARGIN) // _CELL) if piles else 1
    margin = _MARGIN if len(piles) > across else 0
    marks = reach(table, moves)
    blocks = []
    for start in range(0, len(piles), max(across, 1)):
        row = piles[start : start + max(across, 1)]
        before = _tops(table, piles[max(0, start - _MARGIN_CARDS) : start])
        block = [
            " " * margin + _row(map(str, row), _CELL),
            (f"{_row(before, 4):{margin - 2}}| " if start else " " * margin)
            + _row(_tops(table, row), _CELL),
            " " * margin + _row((marks.get(pile.name, "") for pile in row), _CELL),
        ]
        blocks.append([text for text in block if text.strip()])
    lines = _spaced(blocks, height)
    return lines if len(lines) <= height else _listed(table, [piles], width)


def pyramid(table: Table, piles: Sequence[Pile], width: int, height: int) -> list[str]:
    """Each card above those that cover it. Only a card that is free shows its name."""
    spot = pyramid_spots(tuple(piles)).__getitem__
    levels = sorted({spot(pile)[0] for pile in piles}, reverse=True)
    rows = [[pile for pile in piles if spot(pile)[0] == n and table[pile]] for n in levels]
    cell = min(8, int((width + 1) // (max(spot(pile)[1] for pile in piles) + 1)))
    if cell < 4:
        return _listed(table, rows, width)
    lines = []
    for row in filter(None, rows):
        cards = names = ""
        for pile in sorted(row, key=spot):
            column = int(spot(pile)[1] * cell)
            cards = cards.ljust(column) + f"{table.top(pile)} "
            names = names.ljust(column) + ("" if table.covering(pile) else f"{_name(table, pile)} ")
        lines += [cards.rstrip(), names.rstrip()]
    tight = list(filter(None, lines))
    if len(tight) > height and max(map(len, rows)) <= _WIDEST_TOWER:
        levels_in_full = (" ".join(_listed(table, [row], width)) for row in rows if row)
        return flowed(levels_in_full, width, " | ")
    return lines if len(lines) <= height else tight


def _name(table: Table, pile: Pile) -> str:
    """With a count, if more cards than the top one are in play there."""
    is_deep = len(table[pile]) > 1 and pile.kind.layout is not Layout.LINE
    return f"{pile}({len(table[pile])})" if is_deep else pile.name


def _tops(table: Table, piles: Sequence[Pile]) -> list[str]:
    return [str(table.top(pile) or empty_label(table, pile)) for pile in piles]


def _row(cells: Iterable[str], width: int) -> str:
    return "".join(cell.ljust(width) for cell in cells).rstrip()


def _spaced(blocks: list[list[str]], height: int) -> list[str]:
    lines = [text for block in blocks for text in ("", *block)][1:]
    return lines if len(lines) <= height else list(filter(None, lines))


def _listed(table: Table, rows: Sequence[Sequence[Pile]], width: int) -> list[str]:
    """For a window too small to keep the shape."""
    named = (map("{} {}".format, (_name(table, p) for p in row), _tops(table, row)) for row in rows)
    return [text for row in named for text in flowed(row, width, "  ")]
