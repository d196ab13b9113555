"""Piles that show every card. They shrink in steps, and never lose a face-up card."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.text.fitting import flowed, wrapped
from sol_solitaire.text.labels import empty_label, folded, marked_run, seen

_COLUMN_WIDTHS = (8, 7, 6, 5)


def upright(table: Table, piles: Sequence[Pile], width: int, height: int) -> list[str]:
    """Columns if they fit; then columns with runs folded; then sideways."""
    for bands in (1, 2):
        for tallest in (None, (height + 1) // bands - 2):
            cells = [_cells(table, pile, tallest) for pile in piles]
            lines = _in_bands(cells, bands, width)
            if lines and len(lines) <= height:
                return lines
    return sideways(table, piles, width, height)


def sideways(table: Table, piles: Sequence[Pile], width: int, height: int) -> list[str]:
    """A pile to a line; or, where there are too few lines, as many as fit on each."""
    margin = max(len(pile.name) for pile in piles) + 1

    def line(pile: Pile, tallest: int | None) -> str:
        name, *cells = (cell.strip() for cell in _cells(table, pile, tallest))
        return f"{name:{margin}} {' '.join(cells)}"

    whole = [line(pile, None) for pile in piles]
    short = [line(pile, 0) for pile in piles]
    fitted = [long if len(long) <= width else cut for long, cut in zip(whole, short, strict=True)]
    lines = [part for text in fitted for part in wrapped(text, width, " " * (margin + 1))]
    if len(lines) <= height:
        return lines
    return min(lines, flowed((" ".join(text.split()) for text in short), width, " | "), key=len)


def _cells(table: Table, pile: Pile, tallest: int | None) -> list[str]:
    """The pile's name and cards, each after a space or the mark of the run that can move."""
    cells = list(_cards(table, pile, fold=False))
    if tallest is not None and len(cells) > tallest:
        cells = list(_cards(table, pile, fold=True))
    return [f" {pile}", *(cells or [f" {empty_label(table, pile)}"])]


def _cards(table: Table, pile: Pile, fold: bool) -> Iterator[str]:
    cards = seen(table, pile)
    split = len(cards) - marked_run(table, pile)
    for mark, part in ((" ", cards[:split]), (">", cards[split:])):
        for face_up, group in groupby(part, key=lambda card: card.face_up):
            alike = tuple(group)
            names = folded(alike) if fold else map(str, alike)
            for place, name in enumerate(names if face_up else [f"{len(alike)} down"]):
                yield (" " if place else mark) + name


def _in_bands(cells: list[list[str]], bands: int, width: int) -> list[str] | None:
    across = -(-len(cells) // bands)
    longest = [max(len(cell) for pile in cells[n::across] for cell in pile) for n in range(across)]
    for least in _COLUMN_WIDTHS:
        widths = [max(least, each) for each in longest]
        if sum(widths[:-1]) + longest[-1] <= width:
            break
    else:
        return None
    lines = []
    for start in range(0, len(cells), across):
        rows = zip_longest(*cells[start : start + across], fillvalue="")
        lines += ["", *("".join(map(str.ljust, row, widths)).rstrip() for row in rows)]
    return lines[1:]
