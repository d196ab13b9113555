"""Piles that show only their top cards, side by side, with the counts that go with them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.phrases import counted
from sol_solitaire.rules import opening
from sol_solitaire.rules.build import Ladder
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.vocabulary.piles import FinishedRuns
from sol_solitaire.text import labels
from sol_solitaire.text.fitting import flowed

_COUNT_WIDTH = len("no redeal left")


def squared(game: Game, table: Table, piles: Sequence[Pile], width: int) -> list[str]:
    """The stock and its like, then the foundations. A group is split only if it must be."""
    counts = [labels.redeals_to_show(game, table), labels.base_rank(game, table)]
    loose = [_chip(game, table, pile) for pile in piles if pile.letter not in "fc"]
    homes = [pile for pile in piles if pile.letter == "f"]
    in_series = any(labels.series(table, pile) for pile in homes)
    groups = [
        [*loose, *(count.ljust(_COUNT_WIDTH) for count in counts if count)],
        [_top(table, pile) for pile in piles if pile.letter == "c"],
    ]
    ways = list(_foundations(table, [] if in_series else homes))
    blocks = [groups, ways] if len(ways) > 1 else [groups + ways]
    lines = [line for block in blocks for line in _side_by_side(block, width)]
    for pile in homes if in_series else ():
        needs = " ".join(labels.series(table, pile))
        lines += flowed([_top(table, pile), f"needs {needs}" if needs else "done"], width)
    return lines


def _side_by_side(groups: list[list[str]], width: int) -> list[str]:
    return flowed((line for group in groups for line in flowed(group, width, "  ")), width, "    ")


def _top(table: Table, pile: Pile) -> str:
    return f"{pile} {table.top(pile) or labels.empty_label(table, pile)!s:3}"


def _chip(game: Game, table: Table, pile: Pile) -> str:
    """Padded to the most that it usually needs, so that the board holds still between moves."""
    cards = labels.seen(table, pile)
    if pile.letter == "x" or (pile.letter == "s" and not (cards and cards[-1].face_up)):
        rows = labels.rows_left(game, table) if pile.letter == "s" else None
        return f"{pile} {counted(len(cards), 'card'):8}{f'  {rows}' if rows else ''} "
    if (
        pile.kind.out_of_play
        or pile.kind.capacity == 1
        or opening.dealt_to(pile) == 1 < pile.kind.count
    ):
        return _top(table, pile) + (f" ({len(cards)}) " if len(cards) > 1 else " ")
    shown = labels.fanned(game, pile)
    tops = f"{' '.join(map(str, cards[-shown:]))} ({len(cards)})"
    return f"{pile} {tops if cards else labels.empty_label(table, pile):{4 * shown + 5}}"


def _foundations(table: Table, piles: Sequence[Pile]) -> Iterator[list[str]]:
    ways = [(way, list(alike)) for way, alike in groupby(piles, key=_way)]
    for way, alike in ways:
        if isinstance(alike[0].kind, FinishedRuns):
            runs = (str(table[pile][0]) if table[pile] else "--" for pile in alike)
            yield [f"{alike[0]}-{alike[-1]} {' '.join(runs)}"]
        else:
            yield [*([f"{way:4}"] if len(ways) > 1 else []), *(_top(table, pile) for pile in alike)]


def _way(pile: Pile) -> str:
    build = pile.kind.build
    return build.words.split()[0] if isinstance(build, Ladder) and any(build.steps) else ""
