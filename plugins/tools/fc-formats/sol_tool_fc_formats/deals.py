"""A deal as people draw or list it: a triangle, peaks, a grid, rows or piles, or the pack in order.

Its cards are turned down as the game deals them, so the text need not say which are.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, groupby, permutations
from statistics import fmean

from sol_solitaire import Card, Game, Layout, Pile, Position
from sol_tool_fc_formats.reach import Reach
from sol_tool_fc_formats.spacing import CardLine, is_wrapped, placings

Piles = dict[str, list[Card]]
_MOST_KINDS = 4


def dealt_from(game: Game, cards: Sequence[Card]) -> Position | None:
    """The opening that a pack in this order gives. Cards that start at home may be left out."""
    seed = game.type.seeds[0]
    pack, order = sorted(game.rules.shuffle(seed)), [card.up for card in cards]
    starters = [*game.deal(seed).cards_in("f")] if len(order) < len(pack) else []
    if sorted(order + starters) != pack:
        return None
    return game.deal_from(starters + order)


def in_piles(reach: Reach, lines: Sequence[CardLine], named: Piles) -> Iterator[Piles]:
    """The deals in which each pile of the tableau has a line."""
    shape = [[pile] * len(reach.openings[0][pile]) for pile in reach.piles]
    return _in_shape(reach, [row for row in shape if row], lines, named)


def in_rows(reach: Reach, lines: Sequence[CardLine], named: Piles) -> Iterator[Piles]:
    """The deals in which the first line has the bottom card of each pile, and so on."""
    depths = {pile: len(reach.openings[0][pile]) for pile in reach.piles}
    rows = [[pile for pile in depths if depths[pile] > row] for row in range(max(depths.values()))]
    return _in_shape(reach, rows, lines, named)


def as_drawn(reach: Reach, lines: Sequence[CardLine], named: Piles) -> Iterator[Piles]:
    """The deals in which each line is a row of a pyramid or a grid."""
    rows = _figure(reach.piles)
    if any(len(opening[pile]) > 1 for opening in reach.openings for pile in reach.piles):
        return
    if _has_one_shape(reach):
        yield from _in_shape(reach, rows, lines, named)
    elif len(lines) == len(rows):
        yield from _with_gaps(reach.game, rows, lines, named)


def _figure(piles: Sequence[Pile]) -> list[list[Pile]]:
    @cache
    def spot(pile: Pile) -> tuple[int, float]:
        if not pile.covered_by:
            return 0, pile.place
        rows, places = zip(*map(spot, pile.covered_by), strict=True)
        return min(rows) - 1, fmean(places)

    kind, rows = piles[0].kind, list[list[Pile]]()
    if kind.layout is Layout.PYRAMID:
        return [[*row] for _, row in groupby(sorted(piles, key=spot), lambda pile: spot(pile)[0])]
    while piles and kind.layout in (Layout.GRID, Layout.BRICKS, Layout.LINE):
        length = max(1, kind.columns - (kind.layout is Layout.BRICKS and len(rows) % 2))
        rows.append([*piles[:length]])
        piles = piles[length:]
    return rows


def _with_gaps(
    game: Game, rows: list[list[Pile]], lines: Sequence[CardLine], named: Piles
) -> Iterator[Piles]:
    """A gap is marked, left as room, or has the card that is put away to make it."""
    # Short rows that leave no room anywhere do not say where their gaps are.
    ways = [
        places
        for places in placings(lines)
        if len({place for row in places for place in row}) == len(rows[0])
        and any(row != [*range(len(row))] for row in places)
    ]
    if [len(line.cards) for line in lines] == [*map(len, rows)]:
        ways = [[[*range(len(row))] for row in rows]]
    for places in ways:
        with suppress(IndexError):
            yield named | {
                row[place].name: [card]
                for row, line, used in zip(rows, lines, places, strict=True)
                for place, card in zip(used, line.cards, strict=True)
                if card.up in game.rules.pack
            }


def _has_one_shape(reach: Reach) -> bool:
    return len({tuple(len(each[pile]) for pile in reach.piles) for each in reach.openings}) == 1


def _in_shape(
    reach: Reach, shape: list[list[Pile]], lines: Sequence[CardLine], named: Piles
) -> Iterator[Piles]:
    """The tableau in a shape, with the other piles on lines all above it or all below."""
    cut = len(shape)
    if not shape or cut > len(lines) or not _has_one_shape(reach):
        return
    for own, others in ((lines[:cut], lines[cut:]), (lines[-cut:], lines[:-cut])):
        if [len(line.cards) for line in own] == [*map(len, shape)]:
            tableau: Piles = {}
            for row, line in zip(shape, own, strict=True):
                for pile, card in zip(row, line.cards, strict=True):
                    tableau.setdefault(pile.name, []).append(card)
            listed = [line.cards for line in others]
            for rest in _other_piles(reach, listed, named, len(shape[-1])):
                if piles := _turned(reach, named | tableau | rest):
                    yield piles


def _other_piles(
    reach: Reach, lines: list[list[Card]], named: Piles, last_row: int
) -> Iterator[Piles]:
    """Each kind of pile that no label gives has a line, and only their lengths tell them apart."""
    opening, given = reach.openings[0], {name[0] for name in named}
    dealt = [p for p in reach.game.piles if opening[p] and p.letter not in {"t", *given}]
    fixed = {p.name: [*opening[p]] for p in dealt if len({o[p] for o in reach.openings}) == 1}
    starters = sorted(card for cards in fixed.values() for card in cards)
    lines = [cards for cards in lines if sorted(cards) != starters]
    dealt = sorted((p for p in dealt if p.name not in fixed), key=lambda pile: pile.letter == "s")
    kinds = [[*piles] for _, piles in groupby(dealt, lambda pile: pile.letter)]
    if len(kinds) > _MOST_KINDS or any(len(opening[p]) > 1 for k in kinds if k[1:] for p in k):
        return
    cards = [card for line in lines for card in line]
    lengths = [*map(len, lines)]
    undealt = {p.letter for p in reach.game.piles.select("w r")} - given - {p.letter for p in dealt}
    # A stock may be in rows, unless one could as well be the waste, or more of the tableau.
    for start in range(len(lengths) - len(undealt) - 1):
        rows = lengths[start:]
        if sum(rows) == len(opening.cards_in("s")) and is_wrapped(rows) and rows[0] > last_row:
            lengths[start:] = [sum(rows)]
            break
    for order in permutations(kinds) if lengths[1:] else [kinds]:
        sizes = [len(opening.cards_in(piles)) for piles in order]
        if sizes == lengths or (not lengths[1:] and sum(sizes) == len(cards)):
            piles = [pile for kind in order for pile in kind]
            ends = accumulate(len(opening[pile]) for pile in piles)
            yield fixed | {
                pile.name: cards[end - len(opening[pile]) : end][:: -1 if pile.name == "s" else 1]
                for pile, end in zip(piles, ends, strict=True)
            }


def _turned(reach: Reach, piles: Piles) -> Piles | None:
    """The piles with an opening's cards face down; or None if they are not shaped like one."""
    opening = reach.openings[0]
    others = [pile for pile in reach.game.piles if pile.letter != "f"]
    if any(len(piles.get(pile.name, ())) != len(opening[pile]) for pile in others):
        return None
    turned = piles | {
        pile.name: [
            card.up if usual.face_up else card.down
            for card, usual in zip(piles.get(pile.name, ()), opening[pile], strict=True)
        ]
        for pile in others
    }
    tableau = [pile.name for pile in reach.piles if pile.name in piles]
    says_which = any(not card.face_up for name in tableau for card in piles[name])
    return None if says_which and any(turned[name] != piles[name] for name in tableau) else turned
