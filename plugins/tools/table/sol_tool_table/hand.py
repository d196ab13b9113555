"""The player's hand: the cards that it has picked up or is dragging, and the cursor."""

import time
from typing import NamedTuple

from sol_solitaire.views import Direction
from sol_tool_table.gestures import Gestures
from sol_tool_table.layout import DOWN, LEFT, RIGHT, UP
from sol_tool_table.pieces import Spot
from sol_tool_table.tabletop import Tabletop

_DOUBLE_CLICK_SECONDS = 0.4
_TREMOR = 2
"""A pointer that has moved no further, in columns, has clicked and not dragged."""


class _Press(NamedTuple):
    """Where the button went down, and the card that would be dragged from there."""

    x: int
    y: int
    meaning: Spot | str | None
    card: Spot | None


class Hand:
    """Each gesture gives the line that it stands for, if it is complete."""

    def __init__(self, *, one_click: bool) -> None:
        self.picked: Spot | None = None
        self.dragged_by: tuple[int, int] | None = None
        """How far across and down the picked cards have been dragged."""
        self.shows_cursor = False
        self._cursor: Spot | None = None
        self._one_click = one_click
        self._press: _Press | None = None
        self._played_at = 0, 0, 0.0

    @property
    def is_pressing(self) -> bool:
        """Whether the mouse's button is down."""
        return self._press is not None

    @property
    def must_show(self) -> list[Spot]:
        """The cards that it is on."""
        return [spot for spot in (self.picked, self.shows_cursor and self._cursor) if spot]

    def let_go(self) -> None:
        """Put back whatever it holds."""
        self.picked = self.dragged_by = self._press = None
        self._cursor = self._cursor and Spot(self._cursor.pile, 1)

    def press(self, top: Tabletop, gestures: Gestures, x: int, y: int) -> None:
        """The left button goes down. Only what follows tells a click from a drag."""
        if self.dragged_by:
            self.let_go()
        meaning, self.shows_cursor = top.at(x, y), False
        card = gestures.card_at(meaning) if isinstance(meaning, Spot) else None
        is_face_up = card and top.piles[card.pile].cards[-card.size]
        self._press = _Press(x, y, meaning, card if is_face_up else None)

    def drag(self, x: int, y: int) -> bool:
        """The pointer moves with the button down. Gives whether any card follows it."""
        if not (press := self._press) or not press.card:
            return False
        across, down = x - press.x, y - press.y
        if self.dragged_by or abs(across) + 2 * abs(down) > _TREMOR:
            self.picked, self.dragged_by = press.card, (across, down)
        return self.dragged_by is not None

    def release(self, top: Tabletop, gestures: Gestures, x: int, y: int) -> str | None:
        """The button comes up."""
        if not (press := self._press):
            return None
        if self.drag(x, y):
            line = self._drop(top, gestures, x, y)
            self.let_go()
            return line
        self._press = None
        if not isinstance(press.meaning, Spot):
            self.picked = None
            return press.meaning
        *place, then = self._played_at
        if place == [x, y] and time.monotonic() - then < _DOUBLE_CLICK_SECONDS:
            return None  # The first click was enough, and the second must not play the next card.
        line, is_one_click = self._choose(gestures, press.meaning)
        self._played_at = x, y, time.monotonic() * is_one_click
        return line

    def send_home(self, top: Tabletop, gestures: Gestures, x: int, y: int) -> str | None:
        """The right button goes down."""
        self.let_go()
        spot = top.at(x, y)
        card = gestures.card_at(spot) if isinstance(spot, Spot) else None
        return card and gestures.home(card)

    def cursor(self, top: Tabletop) -> Spot | None:
        """The card or place that the cursor is on. It leaves a pile that is no longer there."""
        if not self.shows_cursor or not (stops := _stops(top)):
            return None
        name, size = self._cursor or (stops[0], 1)
        if name not in stops:
            name, size = _nearest(top, name, stops) if name in top.berths else stops[0], 1
        self._cursor = Spot(name, min(max(size, 1), len(top.piles[name].cards)))
        return self._cursor

    def steer(self, top: Tabletop, gestures: Gestures, direction: Direction) -> None:
        """An arrow key. Up and Down go through the cards that can move before they leave a pile."""
        cursor, self.shows_cursor = self.cursor(top), True
        if not cursor:
            return
        stops, (name, size) = _stops(top), cursor
        if direction in (LEFT, RIGHT):
            place = stops.index(name) + (1 if direction is RIGHT else -1)
            self._cursor = Spot(stops[place % len(stops)], 1)
            return
        sign, y = -1 if direction is UP else 1, top.berths[name].anchor.y
        sizes = {1, *(move.size for move in gestures.moves if move.source == name)}
        further = [each for each in sizes if (size - each) * sign > 0 and size]
        if further and not (self.picked and self.picked.pile != name):
            self._cursor = Spot(name, max(further) if direction is DOWN else min(further))
        elif beyond := [each for each in stops if (top.berths[each].anchor.y - y) * sign > 0]:
            self._cursor = Spot(_nearest(top, name, beyond), 1)

    def act(self, top: Tabletop, gestures: Gestures) -> str | None:
        """The space bar, which is a click at the cursor."""
        cursor, self.shows_cursor = self.cursor(top), True
        return cursor and self._choose(gestures, cursor)[0]

    def _choose(self, gestures: Gestures, spot: Spot) -> tuple[str | None, bool]:
        """The line for a click, and whether that one click played a card."""
        meaning = gestures.click(self.picked, spot)
        is_first, self.picked = self.picked is None, None
        if not isinstance(meaning, Spot):
            return meaning, False
        if is_first and (move := gestures.only_move(meaning, anywhere=self._one_click)):
            return str(move), True
        self.picked = meaning
        return None, False

    def _drop(self, top: Tabletop, gestures: Gestures, x: int, y: int) -> str | None:
        """Cards go to the pile under the pointer, or else to one that they touch and that fits."""
        assert self.picked
        assert self.dragged_by
        name, size = card = self.picked
        box = top.card(name, top.piles[name].cards, size).moved(*self.dragged_by)
        spot = top.at(x, y)
        under = spot.pile if isinstance(spot, Spot) else None
        touched = {m.target: box.overlap(top.berths[m.target].box) for m in gestures.moves_of(card)}
        if under == name:
            return None
        if under not in touched and any(touched.values()):
            under = max(touched, key=touched.__getitem__)
        return under and gestures.drop(card, under)


def _stops(top: Tabletop) -> list[str]:
    """The piles that the cursor visits, as one would read them. A pyramid counts as one row."""
    anchors = {
        name: top.berths[name].anchor
        for name, pile in top.piles.items()
        if pile.free and top.laid[name].pieces
    }
    base = max((top.berths[name].anchor.y for name, p in top.piles.items() if p.spot), default=0)
    return sorted(
        anchors,
        key=lambda name: (base if top.piles[name].spot else anchors[name].y, anchors[name].x),
    )


def _nearest(top: Tabletop, name: str, others: list[str]) -> str:
    x, y, *_ = top.berths[name].anchor
    anchors = {other: top.berths[other].anchor for other in others}
    return min(others, key=lambda other: abs(anchors[other].x - x) + 2 * abs(anchors[other].y - y))
