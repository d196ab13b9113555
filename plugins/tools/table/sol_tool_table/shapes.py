"""The shapes that a game's table can have: its own, and then those made from its kinds of pile."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from sol_solitaire import Layout, Lift
from sol_solitaire.views import Direction, PileSight, Sight, Site

Shape = dict[str, Site]
FANS = {Layout.FAN: Direction.DOWN, Layout.SIDEWAYS: Direction.RIGHT}
"""The layouts that show every card, with the way that each fans unless a shape says otherwise."""
_Piles = Sequence[PileSight]
_PITCHES = 6, 4
"""The columns that each pile needs, if it is to have edges and if not."""
_USUAL_COLUMNS = 8
_UNBROKEN_ROW = 13
"""So many piles stay in one row, for as long as the smallest cards fit."""
_MOST_BESIDE = 3
_PYRAMID_ROWS_TO_A_CARD = 4
_DIAL = (
    (0, 4),
    (1, 5),
    (2, 6),
    (3, 5),
    (4, 4),
    (4, 3),
    (4, 2),
    (3, 1),
    (2, 0),
    (1, 1),
    (0, 2),
    (0, 3),
)
"""The row and column of each hour, from one o'clock."""


def own_shape(sight: Sight) -> Shape:
    """The shape in the game's rules, which is empty if they have none."""
    return {each.name: each.site for each in sight.piles if each.site}


def automatic_shapes(sight: Sight, width: int) -> Iterator[list[Shape]]:
    """Shapes for a window so wide, the best first. Each lot has shorter rows than the last."""
    squared = [each for each in sight.piles if each.pile.kind.layout is Layout.SQUARED]
    spread = [each for each in sight.piles if each.pile.kind.layout is not Layout.SQUARED]
    has_fans = any(each.pile.kind.layout is Layout.FAN for each in spread)
    has_foundations = any(each.pile.letter == "f" for each in squared)
    is_few = len(squared) <= _MOST_BESIDE and not has_foundations
    fitting = [max(1, (width + 1) // pitch) for pitch in _PITCHES]
    for across in dict.fromkeys([max(_UNBROKEN_ROW, fitting[0]), *fitting]):
        body, shapes = _body(spread, across, width), []
        if body and squared and (is_few or not has_fans):
            shapes.append(_beside(body, squared, any(each.spot for each in spread)))
        if has_fans and any(map(is_a_waste, squared)):
            shapes.append(_above(body, squared, across, has_fans=True, waste_room=True))
        yield [*shapes, _above(body, squared, across, has_fans=has_fans, waste_room=False)]


def is_a_waste(pile: PileSight) -> bool:
    """Whether it is a squared pile whose earlier cards are worth showing."""
    kind = pile.pile.kind
    return kind.letter == "w" and kind.layout is Layout.SQUARED and kind.capacity != 1


def _beside(body: Shape, squared: _Piles, is_pyramid: bool) -> Shape:
    """The stock and its like down the left, and the piles that cards go home to down the right."""
    shape, stride = dict(body), _PYRAMID_ROWS_TO_A_CARD if is_pyramid else 1
    homes = [each for each in squared if each.pile.kind.home]
    others = [each for each in squared if not each.pile.kind.home]
    for column, piles in ((-1.5, others), (_columns(body) + 0.5, homes)):
        for row, each in enumerate(piles):
            fans = each is piles[-1] and is_a_waste(each)
            shape[each.name] = Site(row * stride, column, Direction.DOWN if fans else None)
    return shape


def _above(body: Shape, squared: _Piles, across: int, *, has_fans: bool, waste_room: bool) -> Shape:
    """The stock and its like at the top left, and the foundations over the last columns."""
    homes = [each for each in squared if each.pile.kind.home]
    others: list[PileSight | None] = [each for each in squared if not each.pile.kind.home]
    span, shape = _columns(body), Shape()
    wastes = (each for each in squared if is_a_waste(each) and each.pile.kind.lift is not Lift.NONE)
    waste = next(wastes, None) if waste_room else None
    if waste and len(squared) < max(span, _USUAL_COLUMNS):
        others.insert(others.index(waste) + 1, None)
        waste = None
    elif waste:
        others.remove(waste)
    columns = max(span + bool(waste), min(across, len(others) + len(homes)))
    rows = [[*others, *[None] * int(columns - len(others) - len(homes)), *homes]]
    if len(others) + len(homes) > across:
        rows = [*_in_rows(others, across), *_in_rows([*homes], across)]
        columns = max(span + bool(waste), *map(len, rows))
    for row, piles in enumerate(rows):
        shape |= {each.name: Site(row, x) for x, each in enumerate(piles) if each}
    if waste:
        shape[waste.name] = Site(len(rows), 0, Direction.DOWN)
    left = (columns - span) / (1 if has_fans else 2)
    return shape | _moved(body, len(rows) * bool(squared), left)


def _body(piles: _Piles, across: int, width: int) -> Shape:
    """The piles that are not squared, with each kind in the middle of rows of its own."""
    grouped = groupby(piles, lambda each: (each.pile.kind.layout, each.pile.letter))
    sections = [(way, _section(way, [*alike], across, width)) for (way, _), alike in grouped]
    span, body, top = max((_columns(each) for _, each in sections), default=0), Shape(), 0
    for way, section in sections:
        if way is Layout.SIDEWAYS:
            stretch = span / _columns(section)
            body |= {name: Site(top + row, x * stretch) for name, (row, x, _) in section.items()}
        else:
            body |= _moved(section, top, (span - _columns(section)) / 2)
        top += 1 + max(site.row for site in section.values())
    return body


def _section(way: Layout, piles: _Piles, across: int, width: int) -> Shape:
    columns = piles[0].pile.kind.columns
    places: Sequence[tuple[int, float]]
    if way is Layout.PYRAMID:
        spots = [each.spot or (0, 0) for each in piles]
        places = [(max(spots)[0] - level, x) for level, x in spots]
    elif way is Layout.DIAL:
        hours = min(len(piles), len(_DIAL))
        places = [_DIAL[hour * len(_DIAL) // hours - 1] for hour in range(1, hours + 1)]
        places += [(2, 3), *((5 + n // across, n % across) for n in range(len(piles)))]
    elif way is Layout.BRICKS:  # Every other row is one short, and is set in by half a card.
        slots = (divmod(n, columns) for n in range(2 * len(piles)) if (n + 1) % (2 * columns))
        places = [(row, x + row % 2 / 2) for row, x in islice(slots, len(piles))]
    else:
        if way is Layout.SIDEWAYS:
            across = max(1, width // (3 * max(len(each.cards) for each in piles) + 9))
        in_a_row = {Layout.GRID: columns, Layout.LINE: min(columns, across)}.get(way)
        places = [divmod(n, in_a_row or evenly(len(piles), across)) for n in range(len(piles))]
    return {each.name: Site(*place) for each, place in zip(piles, places, strict=False)}


def evenly(count: int, most: int) -> int:
    """How many go in each of as few rows as can be."""
    return -(-count // -(-count // most))


def _in_rows(piles: list[PileSight | None], most: int) -> list[list[PileSight | None]]:
    length = evenly(len(piles) or 1, most)
    return [piles[start : start + length] for start in range(0, len(piles), length)]


def _columns(shape: Shape) -> float:
    return max((site.column + 1 for site in shape.values()), default=0)


def _moved(shape: Shape, down: int, across: float) -> Shape:
    return {name: Site(row + down, x + across, way) for name, (row, x, way) in shape.items()}
