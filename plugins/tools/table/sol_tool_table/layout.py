"""The size of the cards and the room that each pile has, which are settled by the opening."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from sol_solitaire import Build
from sol_solitaire.views import Direction, PileSight, Sight
from sol_tool_table.axis import END, START, Axis, Need
from sol_tool_table.canvas import Box
from sol_tool_table.shapes import FANS, Shape, automatic_shapes, evenly, is_a_waste, own_shape

DOWN, UP, LEFT, RIGHT = Direction.DOWN, Direction.UP, Direction.LEFT, Direction.RIGHT
SIDEWAYS = LEFT, RIGHT
_OPPOSITE = {DOWN: UP, UP: DOWN, LEFT: RIGHT, RIGHT: LEFT}


class Size(NamedTuple):
    """A card's, in characters."""

    width: int
    height: int

    def along(self, direction: Direction) -> int:
        """Its length in the direction of a fan."""
        return self.width if direction in SIDEWAYS else self.height

    def strip(self, direction: Direction) -> tuple[int, int]:
        """How much shows of a covered card in a fan: at the least, and where there is room."""
        if direction in SIDEWAYS:
            return 3, 3 + (self.width > 5) + (self.width > 9)
        return 1, 1 + (self.height > 5)


_LARGE = (15, 11), (13, 9), (11, 7), (9, 7), (9, 5)
_USUAL = (7, 5), (7, 4), (6, 4), (5, 4)
_SMALL = (7, 3), (6, 3), (5, 3)
_TINY = (4, 3), (5, 2), (3, 3), (4, 2), (3, 2)
_FLAT = Size(6, 1)
"""The last resort. It has room for a name and a count, but not for a label."""
_LEAST, _EASE = 0, 1
_GOOD = (
    *((Size(*size), _EASE, _EASE) for size in _LARGE + _USUAL + _SMALL),
    *((Size(*size), _LEAST, _EASE) for size in _USUAL + _SMALL),
    *((Size(*size), _LEAST, _LEAST) for size in _SMALL),
)
"""Sizes to try, each with how much of their needs the fans must have across and down."""
_POOR = tuple((Size(*size), _LEAST, _LEAST) for size in _TINY)

_LONGEST_FAN = 20
_USUAL_GROWTH, _GROWTH_OF_A_HEAP, _MOST_DEALT = 3, 9, 5
"""The cards that a pile is likely to gain: by building, if it takes any card, and from deals."""
_ROW_SCORE, _COLUMN_SCORE = Need(4, 19, 19), Need(1, 3, 3)
_LONGEST_SCORE = ": three of a kind 100"


class Berth(NamedTuple):
    """The room that a pile has. Its first card lies at the anchor."""

    anchor: Box
    box: Box
    direction: Direction | None
    labelled: bool
    """Whether there is a row for its label, which otherwise goes on the edge of its first card."""

    def at(self, x: int, y: int) -> "Berth":
        """The same room, with its anchor elsewhere."""
        shift = x - self.anchor.x, y - self.anchor.y
        return self._replace(anchor=self.anchor.moved(*shift), box=self.box.moved(*shift))


class Plan(NamedTuple):
    """The whole table."""

    berths: dict[str, Berth]
    """By the piles' names, with each after those that it covers."""
    notes: dict[str, Box]
    """Lines above the cards: for a foundation by its name, and for a subtotal by its piles."""
    scores: dict[str, Box]
    """The room for each subtotal that is at the end of a row or the foot of a column."""


def plan_for(opening: Sight, room: Box) -> Plan | None:
    """The game's own shape if it fits, with the largest cards that leave the fans room to grow."""
    own = own_shape(opening)

    def attempts() -> Iterator[tuple[Shape, Sequence[tuple[Size, int, int]]]]:
        if own:
            yield own, _GOOD + _POOR
        for tiers in ((_GOOD, _POOR), ([(_FLAT, _LEAST, _LEAST)],)):
            for shapes in automatic_shapes(opening, room.width):
                yield from ((shape, sizes) for sizes in tiers for shape in shapes)

    for shape, sizes in attempts():
        table = _Table(opening, shape, room)
        for size, across, down in sizes:
            for labelled in (True, False)[: 1 + (table.is_tall or size.height < 3)]:
                if (draft := _Draft(table, size, labelled)).fits(across, down):
                    return draft.loosened().plan()
    return None


class _Place(NamedTuple):
    """A pile in a shape."""

    pile: PileSight
    row: int
    column: float
    direction: Direction | None
    """The way that it fans, if the other piles must make room for that."""


class _Table:
    """A shape with its captions, in a window."""

    def __init__(self, opening: Sight, shape: Shape, room: Box) -> None:
        places = (
            _Place(each, site.row, site.column, site.direction or FANS.get(each.pile.kind.layout))
            for each in opening.piles
            for site in [shape[each.name]]
        )
        self.places = sorted(places, key=lambda each: (each.row, each.column))
        self.rows = [[*row] for _, row in groupby(self.places, lambda each: each.row)]
        self.is_tall = len(self.rows) > 2
        self.scores: dict[tuple[str, Direction], str] = {}
        """The piles of each subtotal, by the pile that it follows and the side that it is on."""
        lines = {
            each.name: len(f"{each.name} {each.note}")
            for each in opening.piles
            if each.note and each.pile.letter == "f"
        }
        for each in opening.subtotals:
            scored = [place for place in self.places if place.pile.name in each.piles.split()]
            if len({place.row for place in scored}) == 1:
                self.scores[scored[-1].pile.name, RIGHT] = each.piles
            elif len({place.column for place in scored}) == 1:
                self.scores[scored[-1].pile.name, DOWN] = each.piles
            else:
                lines[each.piles] = len(each.piles + _LONGEST_SCORE)
        self.notes = _in_columns(lines, room)
        top = max((box.bottom for box in self.notes.values()), default=room.y)
        self.room = Box(room.x, top, room.width, room.bottom - top)


class _Draft:
    """A table with cards of one size. `gap` and `air` are the columns and rows between them."""

    def __init__(
        self, table: _Table, size: Size, labelled: bool, gap: int = 1, air: int = 0
    ) -> None:
        self._table, self._size, self._labelled = table, size, labelled
        self._gap, self._air, self._room = gap, air, table.room

    def fits(self, across: int, down: int) -> bool:
        """Whether the window has room for so much of what the fans need."""
        return (
            self._columns.length[across] <= self._room.width
            and self._rows.length[down] <= self._room.height
        )

    def loosened(self) -> "_Draft":
        """The same, with wider gaps if they take no room that the fans are likely to need."""
        draft, same = self, (self._table, self._size, self._labelled)
        for gap in range(1 + self._size.width // 4, 1, -1):
            wider = _Draft(*same, gap)
            if wider._columns.length.ease <= self._room.width - 2 and wider.fits(_EASE, _LEAST):
                draft = wider
                break
        taller, height = _Draft(*same, draft._gap, air=1), self._room.height
        _, ease, most = taller._rows.length
        has_rows_to_spare = most <= height or ease <= height - 2
        return taller if has_rows_to_spare and taller.fits(_LEAST, _EASE) else draft

    def plan(self) -> Plan:
        """Each fan has all the room up to the next pile. A waste has what no fan can use."""
        table, tops = self._table, self._rows.places(self._room.height)
        places = {each.pile.name: each for each in table.places}
        ys = {name: self._room.y + tops[each.row] for name, each in places.items()}
        boxes = {name: self._spans[name].moved(0, y) for name, y in ys.items()}
        sides = {name: each.direction for name, each in places.items()}
        scores: dict[str, Box] = {}

        def free(name: str, side: Direction) -> int:
            taken = {other: self._with_label(places[other], box) for other, box in boxes.items()}
            own, others = taken.pop(name), [(box, sides[other]) for other, box in taken.items()]
            others += [(box, None) for box in scores.values()]
            return _free(own, side, others, self._room, self._gap if side is RIGHT else self._air)

        upright = {name: side for name, side in sides.items() if side and side not in SIDEWAYS}
        for name, side in upright.items():
            useful = int(_fan(places[name].pile, side, self._size).most)
            boxes[name] = _longer(boxes[name], side, min(free(name, side), useful))
        for (name, side), piles in table.scores.items():
            box, room = boxes[name], free(name, side)
            beside = Box(box.right + 1, box.y, room - 1, box.height)
            below = Box(box.x, box.bottom, box.width + self._gap - 1, room)
            scores[piles] = beside if side is RIGHT else below
        wastes = {
            name: RIGHT for name, p in places.items() if is_a_waste(p.pile) and not p.direction
        }
        sides |= wastes
        for name, side in (wastes | upright).items():
            boxes[name] = _longer(boxes[name], side, free(name, side))
        berths = {
            name: Berth(
                self._anchor(p, ys[name]), boxes[name], sides[name], self._has_a_label_row(p)
            )
            for name, p in places.items()
        }
        top = min(self._with_label(places[name], box).y for name, box in boxes.items())
        down = max(0, top - self._room.y - 1)  # Notes stay near the cards.
        notes = {name: box.moved(0, down) for name, box in table.notes.items()}
        return Plan(berths, notes, scores)

    @cached_property
    def _columns(self) -> Axis:
        width, pitch = self._size.width, self._size.width + self._gap

        def step(left: float, right: float) -> Need:
            cards, space = min(right - left, 1) * pitch, max(right - left - 1, 0)
            return Need(cards, cards + int(space * 2), cards + int(space * pitch))

        def needs() -> Iterator[tuple[float, float, Need]]:
            for row in self._table.rows:
                yield START, row[0].column, self._beyond(row[0], LEFT)
                for a, b in pairwise(row):
                    between = self._beyond(a, RIGHT).plus(self._beyond(b, LEFT))
                    yield a.column, b.column, between.plus(pitch)
                yield row[-1].column, END, self._beyond(row[-1], RIGHT).plus(width)

        return Axis((each.column for each in self._table.places), step, needs())

    @cached_property
    def _lefts(self) -> dict[float, int]:
        room = self._room
        margin = int(self._columns.length.ease <= room.width - 2)
        places = self._columns.places(room.width - 2 * margin)
        return {column: room.x + margin + x for column, x in places.items()}

    @cached_property
    def _spans(self) -> dict[str, Box]:
        """The columns that each pile takes up, as a box in the top row of the screen."""
        spans = {}
        for row in self._table.rows:
            for place in row:
                box = self._anchor(place, 0)
                if (side := place.direction) and side in SIDEWAYS:
                    others = [(self._anchor(p, 0), p.direction) for p in row if p is not place]
                    free = _free(box, side, others, self._room, self._gap)
                    box = _longer(box, side, min(free, int(self._beyond(place, side).most)))
                elif is_a_waste(place.pile) and not side:
                    box = _longer(box, RIGHT, int(self._beyond(place, RIGHT).least))
                spans[place.pile.name] = box
        return spans

    @cached_property
    def _rows(self) -> Axis:
        height, places = self._size.height, self._table.places
        overlapped = max(min(2, height), round(0.4 * height)) + self._air * (height > 4)
        in_pyramids = {each.row for each in places if each.pile.spot}

        def step(upper: float, lower: float) -> Need:
            if {upper, lower} <= in_pyramids:
                return Need(overlapped, overlapped, overlapped)
            whole = int(lower - upper) * (height + self._labelled + self._air)
            return Need(overlapped, overlapped, whole)

        def needs() -> Iterator[tuple[float, float, Need]]:
            ends = [
                (
                    p,
                    self._spans[p.pile.name],
                    self._beyond(p, UP),
                    self._beyond(p, DOWN).plus(height),
                )
                for p in places
            ]
            for place, _, above, below in ends:
                yield START, place.row, above
                yield place.row, END, below
            for (a, span, _, below), (b, other, above, _) in combinations(ends, 2):
                is_over = a.row < b.row and span.x < other.right and other.x < span.right
                if is_over and not (a.pile.spot and b.pile.spot):
                    yield a.row, b.row, below.plus(above).plus(self._air)

        return Axis((each.row for each in places), step, needs())

    def _anchor(self, place: _Place, y: int) -> Box:
        return Box(self._lefts[place.column], y, *self._size)

    def _has_a_label_row(self, place: _Place) -> bool:
        return place.direction in (DOWN, UP) or (self._labelled and not place.pile.spot)

    def _with_label(self, place: _Place, box: Box) -> Box:
        return _longer(box, _label_side(place), self._has_a_label_row(place))

    def _beyond(self, place: _Place, side: Direction) -> Need:
        """How much room a pile needs on one side of its first card."""
        need = _fan(place.pile, side, self._size) if place.direction is side else Need()
        if side is RIGHT and not place.direction and is_a_waste(place.pile):
            need = need.plus(self._size.strip(side)[0] * (place.pile.fanned - 1))
        if (place.pile.name, side) in self._table.scores:
            need = need.plus(_ROW_SCORE if side is RIGHT else _COLUMN_SCORE)
        return need.plus(1) if side is _label_side(place) and self._has_a_label_row(place) else need


def _label_side(place: _Place) -> Direction:
    return DOWN if place.direction is UP else UP


def _fan(pile: PileSight, direction: Direction, size: Size) -> Need:
    """The room that a fan needs beyond its first card, as far as its opening and its kind tell."""
    kind, (narrow, wide) = pile.pile.kind, size.strip(direction)
    is_sideways, longest = direction in SIDEWAYS, min(kind.capacity or _LONGEST_FAN, _LONGEST_FAN)
    if kind.layout not in FANS:
        shown = pile.fanned - 1
        return Need(narrow * shown, narrow * (shown or 2), wide * (shown or longest))
    backs = pile.cards.count(None)
    faces = len(pile.cards) - backs
    is_built_on = kind.build is not None and not kind.removes_pairs
    growth = min(pile.due, _MOST_DEALT)
    if kind.build == Build.anything():
        growth += _GROWTH_OF_A_HEAP
    elif is_built_on or kind.letter == "w" or not (pile.cards or growth):
        growth = max(growth, _USUAL_GROWTH)
    least = min(max(bool(backs) + faces, min(growth, 2)), 3 if is_sideways else 5, longest)
    likely = min(faces + growth, longest) - 1
    ease = narrow * (min(backs, 3) + likely) + (0 if is_sideways else (wide - 1) * min(likely, 9))
    at_most = faces + growth * (3 if is_sideways else 5)
    most = narrow * backs + wide * (max(min(at_most, longest), faces) - 1)
    return Need(narrow * max(least - 1, 0), max(ease, 0), max(most, 0))


def _free(
    box: Box,
    side: Direction,
    others: Sequence[tuple[Box, Direction | None]],
    room: Box,
    gap: int = 0,
) -> int:
    """How far a box can grow. It has half of the way to another that is growing towards it."""

    def ahead(other: Box) -> int:
        return {
            DOWN: other.y - box.bottom,
            UP: box.y - other.bottom,
            RIGHT: other.x - box.right,
            LEFT: box.x - other.right,
        }[side]

    edge = {DOWN: room.height, UP: room.height, RIGHT: room.width, LEFT: room.width}[side]
    edge += ahead(room)
    path = _longer(box, side, edge)
    ways = (
        (ahead(other) - gap) // (2 if facing is _OPPOSITE[side] else 1)
        for other, facing in others
        if path.overlap(other)
    )
    return max(0, min([edge, *ways]))


def _longer(box: Box, side: Direction, by: int) -> Box:
    x, y, width, height = box
    if side in SIDEWAYS:
        return Box(x - by * (side is LEFT), y, width + by, height)
    return Box(x, y - by * (side is UP), width, height + by)


def _in_columns(lengths: dict[str, int], room: Box) -> dict[str, Box]:
    """Lines of text side by side, at the top of the room."""
    if not lengths:
        return {}
    pitch = min(max(lengths.values()) + 3, room.width + 2)
    across = evenly(len(lengths), max(1, (room.width + 3) // pitch))
    left = room.x + max(0, room.width + 3 - across * pitch) // 2
    return {
        name: Box(left + n % across * pitch, room.y + n // across, pitch - 2, 1)
        for n, name in enumerate(lengths)
    }
