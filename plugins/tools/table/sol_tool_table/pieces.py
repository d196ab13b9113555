"""A pile in its berth: the cards that show, how much of each, and the words that go with them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from sol_solitaire import Card, Layout, Rank
from sol_solitaire.views import Direction, PileSight
from sol_tool_table.canvas import Box
from sol_tool_table.layout import DOWN, LEFT, RIGHT, SIDEWAYS, UP, Berth, Size
from sol_tool_table.shapes import FANS

_SHORTEST_FOLD = 4
_FOLD, _TIMES = "…", "\N{MULTIPLICATION SIGN}"


class Spot(NamedTuple):
    """A card, as its pile and the number of cards from it to the top. An empty place has 0."""

    pile: str
    size: int


class Blank(Enum):
    """What is drawn where no face is."""

    PLACE, BACK, PAPER = auto(), auto(), auto()


class Piece(NamedTuple):
    """A card or an empty place, and the part of it that shows."""

    whole: Box
    part: Box
    look: Card | Blank
    spot: Spot
    direction: Direction | None = None
    is_covered: bool = False


class Label(NamedTuple):
    """Words on the cloth or on a card. A click on them is one on a spot, or enters a line."""

    x: int
    y: int
    text: str
    meaning: Spot | str | None = None


class Laid(NamedTuple):
    """All that is drawn of a pile, in the order of laying."""

    pieces: Sequence[Piece]
    labels: Sequence[Label]

    def piece(self, size: int) -> Piece | None:
        """The piece for a card, or else for the cards among which it is folded or counted."""
        deeper = [piece for piece in reversed(self.pieces) if piece.spot.size >= size]
        return next(iter(deeper or self.pieces), None)


class _Strip(NamedTuple):
    """One card of a fan, or several that are drawn as one. `size` is that of the lowest."""

    size: int
    look: Card | Blank
    cards: int = 1
    text: str = ""


@lru_cache(maxsize=512)
def lay(pile: PileSight, berth: Berth, must_show: int = 0, *, is_held: bool = False) -> Laid:
    """A move changes few piles, so the rest are remembered. Cards that are held have no name.

    The card that is `must_show` from the top is not folded away.
    """
    layout, direction = pile.pile.kind.layout, berth.direction
    if not pile.cards and layout in (Layout.PYRAMID, Layout.LINE):
        return Laid((), ())
    has_name = pile.free and not is_held and (berth.labelled or berth.anchor.height > 1)
    name = [_name(pile, berth)] if has_name else []
    if not pile.cards:
        place = Piece(berth.anchor, berth.anchor, Blank.PLACE, Spot(pile.name, 0))
        return Laid([place], [*name, *_wants(pile, berth)])
    strips = [
        _Strip(len(pile.cards) - place, card or Blank.BACK) for place, card in enumerate(pile.cards)
    ]
    fan = _Fan(pile, berth, direction or DOWN)
    if layout in FANS and fan.holds(fan.narrow):
        pieces, labels = fan.laid(fan.packed(strips, must_show))
        return Laid(pieces, [*name, *labels])
    shown = strips[-fan.spread() :] if direction else strips[-1:]
    pieces, _ = fan.laid([[strip] for strip in shown])
    is_deep = len(shown) < len(strips) and not is_held
    return Laid(pieces, [*name, *_foot(pile, pieces[-1].whole, name, is_deep=is_deep)])


def _name(pile: PileSight, berth: Berth) -> Label:
    box, text = berth.anchor, pile.name.removeprefix("t")  # A bare number is a tableau pile.
    if pile.ends:
        forms = f"{text} to {pile.ends.symbol}", f"{text}→{pile.ends.symbol}"
        spare = 1 if berth.labelled else 5  # On an edge, the corners and a count need room too.
        text = next((f for f in forms if len(f) <= box.width - spare * (f == forms[0])), text)
    inset = int(not berth.labelled and len(text) < box.width and box.width > 4)
    x = box.right - len(text) - inset if berth.direction is LEFT else box.x + inset
    y = box.bottom - 1 if not berth.labelled else box.bottom if berth.direction is UP else box.y - 1
    return Label(x, y, text, Spot(pile.name, min(1, len(pile.cards))))


def _wants(pile: PileSight, berth: Berth) -> Iterator[Label]:
    """What an empty place takes, such as `K` over `A-10`. The rarest comes first."""
    box, ranks = berth.anchor, sorted({card.rank for card in pile.wanted})

    def suit_of(run: Sequence[Rank]) -> str:
        suits = {card.suit for card in pile.wanted if card.rank in run}
        return suits.pop().symbol if len(suits) == 1 else ""

    in_runs = groupby(ranks, lambda rank: (rank - ranks.index(rank), rank > Rank.TEN))
    runs = sorted(([*run] for _, run in in_runs), key=len)
    ends = (dict.fromkeys((run[0].symbol, run[-1].symbol)) for run in runs)
    words = ["-".join(each) + suit_of(run) for each, run in zip(ends, runs, strict=True)]
    if pile.takes == "any":
        words = [pile.takes]
    elif len(ranks) == len(Rank):
        words = [suit_of(ranks) or pile.takes]
    elif len(pile.wanted) == len(ranks) == 2:
        words = [rank.symbol + suit_of([rank]) for rank in ranks]
    rows = max(1, box.height - 2)
    if len(words) > rows and len(" ".join(words)) <= box.width:
        words = [" ".join(words)]
    elif len(words) > rows and len(runs[0]) == len(runs[-1]):
        words = []  # One of several that are alike would mislead.
    words = [word for word in words[:rows] if 0 < len(word) <= box.width]
    for y, word in enumerate(words, box.y + (box.height - len(words)) // 2):
        yield _centred(word, box, y)


def _foot(pile: PileSight, top: Box, name: list[Label], *, is_deep: bool) -> Iterator[Label]:
    """How many cards a pile has, or in a line how far it can go."""
    count, card = len(pile.cards), pile.cards[-1]
    if pile.pile.kind.layout is Layout.LINE:  # What lies under a card in a line is out of play.
        text = pile.note
    elif card is None and (is_deep or pile.pile.kind.layout is Layout.SQUARED):
        backs = pile.cards.count(None)
        middle = f" {backs} " if top.width > 5 else str(backs)
        yield _centred(middle, top, top.y + (top.height - 1) // 2)
        text = f"{_TIMES}{count}" * (count > backs and top.height > 1)
    else:
        is_evident = pile.pile.letter == "f" and card and card.rank == count
        text = f"{_TIMES}{count}" * (is_deep and not is_evident)
    x, y = max(top.x, top.right - len(text) - (top.width > 4 and top.height > 1)), top.bottom - 1
    is_taken = any(each.y == y and each.x + len(each.text) >= x for each in name)
    if text and is_taken and top.height > 2:
        yield Label(top.right - len(text), y - 1, text)
    elif text:
        yield Label(x, y, text)


def _centred(text: str, box: Box, y: int) -> Label:
    return Label(box.x + (box.width - len(text)) // 2, y, text)


class _Fan:
    """A berth as a fan uses it. It is cut into bands, each of one strip or of several names."""

    def __init__(self, pile: PileSight, berth: Berth, direction: Direction) -> None:
        self._pile, self._berth, self._direction = pile, berth, direction
        size = Size(berth.anchor.width, berth.anchor.height)
        self._card = size.along(direction)
        self._length = Size(berth.box.width, berth.box.height).along(direction)
        self.narrow, self._wide = size.strip(direction)

    def holds(self, top: int) -> int:
        """How many bands fit before a top card of that length."""
        return (self._length - top) // self.narrow

    def spread(self) -> int:
        """How many cards of a squared pile show."""
        faces = len([*next(groupby(reversed(self._pile.cards), bool))[1]])
        if self._pile.cards[-1] is None or self._length < self._card:
            return 1
        if self._pile.fanned > 1:
            return min(faces, self._pile.fanned, 1 + self.holds(self._card))
        return min(faces, 1 + (self._length - self._card) // min(self._wide, self.narrow + 1))

    def packed(self, strips: list[_Strip], must_show: int) -> list[list[_Strip]]:
        """The fan shrinks by steps, and only as far as it must."""
        *strips, top = strips
        strips = _counted_backs(strips, len(strips) - self.holds(self._card))
        most = self.holds(self.narrow)
        strips = _folded_runs(strips, top, len(strips) - most, must_show)
        bands, hidden = self._shared(strips, len(strips) - most), 0
        while len(bands) > most:
            hidden += 1
            count = sum(strip.cards for strip in strips[:hidden])
            shown = [_Strip(strips[0].size, Blank.PAPER, count, f"+{count}"), *strips[hidden:]]
            bands = self._shared(shown, len(shown) - most)
        return [*bands, [top]]

    def laid(self, bands: list[list[_Strip]]) -> tuple[list[Piece], list[Label]]:
        """Room that is left over goes to the faces, and first to those nearest the top."""
        lengths = [self.narrow] * (len(bands) - 1)
        top = min(self._card, self._length - sum(lengths))
        spare = self._length - sum(lengths) - top
        faces = [n for n, band in enumerate(bands[:-1]) if isinstance(band[0].look, Card)]
        for place in (faces[::-1] * (self._wide - self.narrow))[:spare]:
            lengths[place] += 1
        pieces, labels, start = list[Piece](), list[Label](), 0
        for band, length in zip(bands, [*lengths, top], strict=True):
            whole = self._box(start, top if band is bands[-1] else self._card)
            part, start = self._box(start, length), start + length
            if len(band) > 1:
                pieces.append(self._piece(part, part, band[-1]._replace(look=Blank.PAPER)))
            for strip, box in zip(band, self._boxes(band, part), strict=True):
                is_a_chip = len(band) > 1 or strip.look is Blank.PAPER
                pieces.append(self._piece(box if is_a_chip else whole, box, strip))
                if not isinstance(strip.look, Card) and (text := _text(strip, is_a_chip)):
                    line = f"look {self._pile.name}" if text[0] == "+" else None
                    labels.append(_centred(text, box, box.y)._replace(meaning=line))
        return pieces, labels

    def _shared(self, strips: list[_Strip], excess: int) -> list[list[_Strip]]:
        """The lowest cards share bands, as names with no edges."""
        anchor, bands = self._berth.anchor, list[list[_Strip]]()
        for strip in strips:
            band = [*bands[-1], strip] if bands else []
            if self._direction in SIDEWAYS:
                fits = len(band) <= anchor.height - (not self._berth.labelled)
            else:
                fits = sum(map(_width, band)) <= anchor.width
            if band and fits and excess > 0:
                bands[-1], excess = band, excess - 1
            else:
                bands.append([strip])
        return bands

    def _boxes(self, band: list[_Strip], part: Box) -> Iterator[Box]:
        if len(band) == 1:
            yield part
        elif self._direction in SIDEWAYS:
            yield from (Box(part.x, part.y + n, self.narrow, 1) for n in range(len(band)))
        else:
            widths, x = [*map(_width, band)], part.x
            for width in widths:
                yield Box(x, part.y, width, 1)
                x += width + (sum(widths) + len(band) - 1 <= part.width)

    def _box(self, start: int, length: int) -> Box:
        x, y, width, height = anchor = self._berth.anchor
        return {
            DOWN: Box(x, y + start, width, length),
            UP: Box(x, anchor.bottom - start - length, width, length),
            RIGHT: Box(x + start, y, length, height),
            LEFT: Box(anchor.right - start - length, y, length, height),
        }[self._direction]

    def _piece(self, whole: Box, part: Box, strip: _Strip) -> Piece:
        spot = Spot(self._pile.name, strip.size)
        return Piece(whole, part, strip.look, spot, self._berth.direction, not self._pile.free)


def _text(strip: _Strip, is_a_chip: bool = True) -> str:
    if strip.look is Blank.BACK:
        return f"{_TIMES}{strip.cards}" * (is_a_chip or strip.cards > 1)
    return strip.text or str(strip.look)


def _width(chip: _Strip) -> int:
    """A count has a space after it, so that it does not run into a rank."""
    text = _text(chip)
    return len(text) + text[-1].isdigit()


def _counted_backs(strips: list[_Strip], excess: int) -> list[_Strip]:
    counted = list[_Strip]()
    for strip in strips:
        if excess > 0 and counted and counted[-1].look is strip.look is Blank.BACK:
            counted[-1], excess = counted[-1]._replace(cards=counted[-1].cards + 1), excess - 1
        else:
            counted.append(strip)
    return counted


def _folded_runs(strips: list[_Strip], top: _Strip, excess: int, must_show: int) -> list[_Strip]:
    """The ends of a run in suit still show, and so say what lies between them."""
    steps = [_step(*pair) for pair in pairwise([*strips, top])]
    marked = [
        (strip, place > 0 and steps[place - 1] == steps[place] != 0 and strip.size != must_show)
        for place, strip in enumerate(strips)
    ]
    folded = list[_Strip]()
    for is_inside, alike in groupby(marked, lambda each: each[1]):
        run = [strip for strip, _ in alike]
        if is_inside and excess > 0 and len(run) >= _SHORTEST_FOLD - 2:
            excess -= len(run) - 1
            run = [_Strip(run[0].size, Blank.PAPER, len(run), _FOLD)]
        folded += run
    return folded


def _step(lower: _Strip, upper: _Strip) -> int:
    """1 or -1 if the cards are neighbours in a suit, and otherwise 0."""
    a, b = lower.look, upper.look
    if isinstance(a, Card) and isinstance(b, Card) and a.suit is b.suit:
        return b.rank - a.rank if abs(b.rank - a.rank) == 1 else 0
    return 0
