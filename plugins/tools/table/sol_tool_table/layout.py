"""Where each card lies. The shapes come from the piles' declarations, so no game draws itself."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from sol_solitaire import Card, Layout
from sol_solitaire.views import PileSight, Sight
from sol_tool_table.canvas import Spot


class Size(NamedTuple):
    """A card's, in characters, with the gap between neighbours."""

    width: int
    height: int
    gap: int

    @property
    def pitch(self) -> int:
        """From one pile to the next."""
        return self.width + self.gap


SIZES = (
    *(
        Size(11, 7, 3),
        Size(9, 6, 2),
        Size(9, 5, 2),
        Size(7, 4, 2),
        Size(7, 4, 1),
        Size(7, 3, 2),
        Size(6, 3, 1),
    ),
    *(Size(5, 3, 1), Size(5, 2, 1), Size(4, 2, 1), Size(3, 2, 1), Size(4, 1, 1), Size(3, 1, 1)),
)
_SMALLEST_AT_EASE, _LARGEST_TIGHT = -3, 6
_FLAT = Size(6, 1, 1)
"""The narrowest card that can name both ends of a run, as `10♣…5♣`."""
_STRIP = 4
"""How much of a card shows in a sideways fan."""
_GROWTH = 2
"""How many cards a pile may gain on its opening before the table has to shrink."""
_SHORTEST_FOLD = 4
_LINE_ROWS = 3
_HOURS = 12
ENDS = "…"
"""The note of a folded run that names its own ends."""


class Fold(Enum):
    """How much of a run in suit is drawn as one strip."""

    NONE, MIDDLE, WHOLE = range(3)


class Piece(NamedTuple):
    """A card, several cards folded into one, or with no cards an empty place."""

    x: int
    y: int
    width: int
    height: int
    spot: Spot
    cards: Sequence[Card | None]
    note: str = ""
    """What it says besides: a count, a name, or what an empty place takes."""
    depth: int = 0
    """0 for a card that lies free. Overlapping cards differ in it, and so in their shade."""


class Label(NamedTuple):
    """Words on the cloth."""

    x: int
    y: int
    text: str
    spot: Spot | None = None


@dataclass
class Plan:
    """The pieces in the order of laying, so that each covers those before it."""

    size: Size
    width: int
    room: int
    tight: bool
    """Whether backs may become a count, runs may fold, and a grid may lose its labels."""
    growth: int = 0
    pieces: list[Piece] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    height: int = 0
    is_last: bool = False
    """Whether the piles being laid are the last, and so may have all the room that is left."""
    span: int = 0
    """The width by which it is centred. It is the opening's, so that the table stays still."""

    @property
    def extent(self) -> int:
        """How wide it has come out."""
        ends = (label.x + len(label.text) for label in self.labels)
        return max([*(piece.x + piece.width for piece in self.pieces), *ends], default=0)

    @property
    def fits(self) -> bool:
        """Whether every card is within the window."""
        return self.height <= self.room and self.extent <= self.width

    @property
    def across(self) -> int:
        """How many piles fit side by side."""
        return max(1, (self.width + self.size.gap) // self.size.pitch)

    def lay(self, pile: PileSight, x: int, y: int, note: str = "", depth: int = 0) -> None:
        """A pile's top card, or its empty place."""
        spot = Spot(pile.name, min(1, len(pile.cards)))
        note = note if pile.cards else note or pile.takes
        self.pieces.append(
            Piece(x, y, self.size.width, self.size.height, spot, pile.cards[-1:], note, depth)
        )

    def label(
        self, pile: PileSight, x: int, y: int, more: str = "", room: int = 0, count: str = ""
    ) -> None:
        """A pile's name as it is typed, and more if there is room for it."""
        text = f"{typed_name(pile)} {more}".rstrip()
        text = text if len(text) < (room or self.size.pitch) else typed_name(pile)
        self.labels.append(Label(x, y, text + count, Spot(pile.name, min(1, len(pile.cards)))))


def typed_name(pile: PileSight) -> str:
    """A bare number is a tableau pile."""
    return pile.name.removeprefix("t")


def opening_plan(opening: Sight, width: int, room: int) -> Plan:
    """The largest in which the opening lies at ease, so that play seldom has to change size."""
    at_ease = (Plan(size, width, room, False, _GROWTH) for size in SIZES[:_SMALLEST_AT_EASE])
    for plan in (*at_ease, *(Plan(size, width, room, True) for size in SIZES[_LARGEST_TIGHT:])):
        if _planned(plan, opening, opening, _columns).fits:
            break
    return plan


def arrange(
    sight: Sight, opening: Sight, usual: Plan, room: int, last: Plan | None = None
) -> Plan | None:
    """The largest plan that loses no card, or None if the window is too small for any.

    Cards that had to shrink in the `last` plan stay small until the usual ones lie at ease again.
    """
    largest = last.size if last and last.size in SIZES else usual.size
    ways = [(usual.size, False, _columns)]
    sizes = (*SIZES[SIZES.index(largest) :], _FLAT)
    ways += [(size, tight, _columns) for size in sizes for tight in (False, True)]
    for size, tight, fans in (*ways, (SIZES[-1], True, _lines), (SIZES[-1], True, _paragraph)):
        plan = _planned(Plan(size, usual.width, room, tight), sight, opening, fans)
        if plan.fits:
            plan.span = max(plan.extent, min(usual.extent, usual.width) * (size == usual.size))
            return plan
    return None


def _planned(
    plan: Plan, sight: Sight, opening: Sight, fans: Callable[[Plan, Sequence[PileSight]], None]
) -> Plan:
    spread = [each for each in sight.piles if each.pile.kind.layout is not Layout.SQUARED]
    grouped = groupby(spread, lambda each: (each.pile.kind.layout, each.pile.letter))
    sections = [(way, [*alike]) for (way, _), alike in grouped]
    columns = max((len(piles) for way, piles in sections if way is Layout.FAN), default=0)
    _squared(
        plan, [each for each in sight.piles if each.pile.kind.layout is Layout.SQUARED], columns
    )
    for way, piles in sections:
        if plan.height and not plan.tight and plan.size.height > 3:
            plan.height += 1
        if way is Layout.FAN or (way is Layout.SIDEWAYS and fans is not _columns):
            plan.is_last = piles is sections[-1][1]
            fans(plan, piles)
        elif way is Layout.PYRAMID:
            _pyramid(plan, piles)
        elif way is Layout.DIAL:
            _dial(plan, piles)
        elif way in (Layout.GRID, Layout.BRICKS, Layout.LINE):
            _grid(plan, [each for each in piles if each.cards or way is not Layout.LINE])
        else:
            dealt = max(len(opening.piles[each.pile.index].cards) for each in piles)
            _rows(plan, piles, dealt)
    return plan


def _squared(plan: Plan, piles: Sequence[PileSight], columns: int) -> None:
    """The stock and its like on the left, and the foundations over the last columns."""
    size, x = plan.size, 0
    for is_home, alike in groupby(piles, key=lambda each: each.pile.letter == "f"):
        group = list(alike)
        if is_home:
            if x and x // size.pitch + len(group) > plan.across >= len(group):
                x, plan.height = 0, plan.height + 1 + size.height
            x = max(x, (min(columns, plan.across) - len(group)) * size.pitch) if x else 0
        for each in group:
            room = -(-(size.pitch + _STRIP * (each.fanned - 1)) // size.pitch) * size.pitch
            if x and x + room - size.gap > plan.width:
                x, plan.height = 0, plan.height + 1 + size.height
            _squared_pile(plan, each, x, room)
            x += room
    plan.height += (1 + size.height) * bool(piles)
    x = 0
    for each in (each for each in piles if each.note):
        text = f"{each.name} {each.note}"
        if x and x + len(text) > plan.width:
            x, plan.height = 0, plan.height + 1
        plan.labels.append(Label(x, plan.height, text))
        x += len(text) + 3
    plan.height += bool(x)


def _squared_pile(plan: Plan, pile: PileSight, x: int, room: int) -> None:
    count, y = len(pile.cards), plan.height + 1
    is_back = bool(count) and pile.cards[-1] is None
    counted = count > 1 and not is_back and pile.pile.letter != "f"
    plan.label(pile, x, plan.height, (f"({count})" if counted else ""), room)
    for size in range(min(pile.fanned, count), 1, -1):
        spot = Spot(pile.name, 1)
        plan.pieces.append(
            Piece(x, y, _STRIP - 1, plan.size.height, spot, (pile.cards[-size],), "", 1)
        )
        x += _STRIP
    plan.lay(pile, x, y, str(count) * is_back)


def _columns(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Fans that run down the table, in several bands if one is too wide."""
    size = plan.size
    bands = -(-len(piles) // plan.across)
    across = -(-len(piles) // bands)
    share = (plan.room - plan.height) // bands - 1
    for start in range(0, len(piles), across):
        y, depth = plan.height + 1, 0
        for place, pile in enumerate(piles[start : start + across]):
            plan.label(pile, place * size.pitch, plan.height)
            depth = max(depth, _column(plan, pile, place * size.pitch, y, share - plan.growth))
        depth += plan.growth
        plan.height = y + (
            max(depth, share) if plan.is_last and start + across < len(piles) else depth
        )


def _column(plan: Plan, pile: PileSight, x: int, y: int, room: int) -> int:
    """Lays one pile, and gives its depth."""
    if pile.cards:
        plan.pieces += _fan(pile, plan.size, plan.tight, x, y, room)
    else:
        plan.lay(pile, x, y)
    return plan.pieces[-1].y + plan.pieces[-1].height - y


@lru_cache(maxsize=256)
def _fan(pile: PileSight, size: Size, tight: bool, x: int, y: int, room: int) -> list[Piece]:
    """It shrinks only as far as it must. A move changes few piles, so the rest are remembered."""
    shrinkings = [(False, size.height, Fold.NONE), (True, 1, Fold.NONE), (True, 1, Fold.MIDDLE)]
    shrinkings += [(True, 1, Fold.WHOLE)] if size.width >= _FLAT.width else []
    for counts, least, fold in shrinkings if tight else shrinkings[:1]:
        strips = list(_strips(pile, counts, fold))
        if len(strips) - 1 + least <= room:
            break
    top, pieces = max(least, min(size.height, room - len(strips) + 1)), []
    for row, (count, cards) in enumerate(strips):
        height = top if row == len(strips) - 1 else 1
        spot, note = Spot(pile.name, count), _strip_note(pile, count, cards)
        note = ENDS if fold is Fold.WHOLE and len(cards) > 1 and cards[0] else note
        pieces.append(Piece(x, y + row, size.width, height, spot, cards, note, count > 1))
    return pieces


def _rows(plan: Plan, piles: Sequence[PileSight], dealt: int) -> None:
    """Fans that run across the table, as many to a row as there is room for."""
    size, margin = plan.size, max(len(typed_name(pile)) for pile in piles) + 1
    fans = [
        list(_strips(pile, plan.tight, Fold.MIDDLE if plan.tight else Fold.NONE)) for pile in piles
    ]
    longest = max(*map(len, fans), 1 if plan.tight else dealt + _GROWTH)
    longest = min(longest, max(1, (plan.width - margin - size.width) // _STRIP + 1))
    cell = margin + _STRIP * (longest - 1) + size.pitch + 1
    # A fan that is too long for one row goes on in the next.
    parts = [
        (pile, start, fan[start : start + longest])
        for pile, fan in zip(piles, fans, strict=True)
        for start in range(0, len(fan) or 1, longest)
    ]
    across = max(1, (plan.width + size.gap + 1) // cell)
    rows = -(-len(parts) // across)
    across = -(-len(parts) // rows)
    step = size.height + (not plan.tight and size.height > 1)
    for place, (pile, start, fan) in enumerate(parts):
        x, y = place % across * cell, plan.height + place // across * step
        if not start:
            plan.label(pile, x, y)
        if not fan:
            plan.lay(pile, x + margin, y)
        for column, (count, cards) in enumerate(fan):
            width = size.width if count == len(cards) else _STRIP - 1
            spot, note = Spot(pile.name, count), _strip_note(pile, count, cards)
            left = x + margin + column * _STRIP
            plan.pieces.append(Piece(left, y, width, size.height, spot, cards, note, count > 1))
    plan.height += (rows - 1) * step + size.height


def _lines(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Fans written out like text, each from the start of a line."""
    for pile in piles:
        _paragraph(plan, [pile])


def _paragraph(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Fans written out one after another, which takes the least room of all."""
    x = 0
    for pile in piles:
        if x + 2 * _STRIP > plan.width:
            x, plan.height = 0, plan.height + 1
        plan.label(pile, x, plan.height)
        x += _STRIP - 1
        if not pile.cards:
            plan.lay(pile, x, plan.height)
            x += _STRIP
        for count, cards in _strips(pile, True, Fold.MIDDLE):
            width = len(str(cards[0])) if cards[0] and len(cards) == 1 else 2
            if x + width > plan.width:
                x, plan.height = _STRIP - 1, plan.height + 1
            spot, note = Spot(pile.name, count), _strip_note(pile, count, cards)
            plan.pieces.append(Piece(x, plan.height, width, 1, spot, cards, note, count > 1))
            x += width + 1
        x += 1
    plan.height += 1


def _strips(
    pile: PileSight, counts: bool, fold: Fold
) -> Iterator[tuple[int, Sequence[Card | None]]]:
    """The pile in strips from the bottom, each with the number of cards from it to the top."""
    cards, place = pile.cards, 0
    while place < len(cards):
        rest, length = cards[place:], 1
        if rest[0] is None and counts:
            length = next((n for n, card in enumerate(rest) if card), len(rest))
        elif fold is Fold.WHOLE:
            length = _run_in_suit(rest[:-1] or rest)
        elif fold is Fold.MIDDLE and (run := _run_in_suit(rest)) >= _SHORTEST_FOLD:
            # The ends of the run still show, and so say what lies between them.
            yield len(rest), rest[:1]
            place, rest, length = place + 1, rest[1:], run - 2
        yield len(rest), rest[:length]
        place += length


def _run_in_suit(cards: Sequence[Card | None]) -> int:
    steps = (
        card.rank - below.rank if below and card and card.suit is below.suit else 0
        for below, card in pairwise(cards)
    )
    step, alike = next(groupby(steps), (0, ()))
    return len([*alike]) + 1 if abs(step) == 1 else 1


def _strip_note(pile: PileSight, count: int, cards: Sequence[Card | None]) -> str:
    if len(cards) > 1:
        return "" if cards[0] else str(len(cards))
    return ">" if count == pile.run else ""


def _grid(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Rows of top cards. A line may be cut to the window's width, but a grid keeps its shape."""
    if not piles:
        return
    size, kind = plan.size, piles[0].pile.kind
    across = min(kind.columns, plan.across) if kind.layout is Layout.LINE else kind.columns
    is_laid_as_bricks = kind.layout is Layout.BRICKS
    # Among bricks every other row is one short, and is set in by half a card.
    slots = (n for n in range(2 * len(piles)) if not is_laid_as_bricks or (n + 1) % (2 * across))
    spots = [divmod(slot, across) for slot in islice(slots, len(piles))]
    rows = spots[-1][0] + 1
    labelled = not plan.tight or plan.height + rows * (size.height + 1) <= plan.room
    labelled |= size.height > 1  # Cards without a row between them would run together.
    labelled |= kind.layout is not Layout.LINE and any(map(_depth, piles))
    step = size.height + labelled
    for (row, column), pile in zip(spots, piles, strict=True):
        x = column * size.pitch + is_laid_as_bricks * (row % 2) * (size.pitch // 2)
        y = plan.height + row * step
        # What lies under a card in a line is out of play.
        count = _depth(pile) if kind.layout is not Layout.LINE else ""
        if labelled:
            plan.label(pile, x, y, pile.note.strip(">"), count=count * (size.height == 1))
        nameless = not labelled and not pile.cards and pile.takes == "any"
        note = ">" if pile.note == ">" else count
        plan.lay(pile, x, y + labelled, typed_name(pile) if nameless else note)
    # A line grows as cards are dealt to it.
    plan.height += max(rows, _LINE_ROWS * (plan.growth and kind.layout is Layout.LINE)) * step


def _depth(pile: PileSight) -> str:
    """`x4`, for a pile of four cards of which only the top one is drawn."""
    return f"x{len(pile.cards)}" if len(pile.cards) > 1 else ""


def _pyramid(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Each card above and behind those that cover it."""
    size, spots = plan.size, {each.name: each.spot or (0, 0) for each in piles}
    top = max(level for level, _ in spots.values())
    step = min(size.height, max(2, (size.height + (not plan.tight)) // 2))
    for each in sorted(piles, key=lambda each: -spots[each.name][0]):
        level, place = spots[each.name]
        if each.cards:
            x, y = int(place * size.pitch), plan.height + (top - level) * step
            note = (typed_name(each) + _depth(each)) * each.free
            plan.lay(each, x, y, note, (1 + level % 2) * (not each.free))
    plan.height += top * step + size.height


def _dial(plan: Plan, piles: Sequence[PileSight]) -> None:
    """Clockwise from one o'clock, each with its name on its left."""
    size, margin = plan.size, 3
    hours = min(len(piles), _HOURS)
    across, down = 3 * (size.pitch + margin), 2 * (size.height + (not plan.tight))
    for hour, pile in enumerate(piles, 1):
        angle, reach = math.tau * hour / hours, hour <= hours
        x = (
            across
            + round(across * math.sin(angle)) * reach
            + (hour - hours - 1) * size.pitch * (not reach)
        )
        y = plan.height + down - round(down * math.cos(angle)) * reach
        plan.label(pile, x + margin - 1 - len(typed_name(pile)), y)
        plan.lay(pile, x + margin, y, str(pile.cards.count(None) or ""))
    plan.height += 2 * down + size.height
