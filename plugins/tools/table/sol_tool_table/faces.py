"""How a card looks: its edges, its name, its back and its marks, with colour or without."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from sol_solitaire import Card, Rank, Suit
from sol_solitaire.views import Direction, Looks
from sol_tool_table import art
from sol_tool_table.canvas import Box, Canvas, Ink, in_half_blocks
from sol_tool_table.layout import LEFT, UP, Size
from sol_tool_table.palette import Colour, Theme, ink
from sol_tool_table.pieces import Blank

_EDGED = 5
"""The narrowest card that has room for both its edges and its name."""
_LINES = "╭─╮│╰╯", ".-.|''"
_DASHES = "╭╌╮╎╰╯", "...:::"
_CURSOR = "╔═╗║╚╝", "#=####"
_IN_ASCII = str.maketrans("♣♦♥♠…→░•◄▼\N{MULTIPLICATION SIGN}", "CDHS:>#*<vx")


class Mark(Enum):
    """A sign beside a card's name, and the theme's paper for it. The later one of two shows."""

    RUN = ">", "paper"
    REVEALED = "░", "revealed"
    FOUNDED = "+", "founded"
    MOVED = "•", "moved"
    FOUND = "!", "found"
    MISTAKEN = "x", "mistaken"
    HINTED = "?", "hinted"
    LIT = "▼", "lit"
    PICKED = "◄", "picked"

    def __init__(self, sign: str, paper: str) -> None:
        self.sign, self.paper = sign, paper


class Pose(NamedTuple):
    """All that decides a picture. `shown` is how much of it is not under the next in its fan."""

    look: Card | Blank
    size: Size
    shown: Size
    direction: Direction | None
    mark: Mark | None
    is_covered: bool
    has_cursor: bool


class Deck:
    """The pictures of the cards for one terminal. Each is drawn when it is first wanted."""

    def __init__(self, looks: Looks, theme: Theme) -> None:
        self._looks, self._theme = looks, theme
        self.picture = lru_cache(maxsize=1024)(self._picture)

    def spelt(self, text: str) -> str:
        """Text in the characters that the terminal has. Its length stays the same."""
        return text if self._looks.symbols else text.translate(_IN_ASCII)

    def _picture(self, pose: Pose) -> Canvas:
        look, size, mark = pose.look, pose.size, pose.mark
        ground, edge = self._ground_and_edge(pose)
        is_bold = pose.has_cursor or (not self._looks.colour and mark not in (None, Mark.RUN))
        canvas = Canvas(*size, ink(self._looks, ground, edge, bold=is_bold))
        if look is Blank.BACK:
            for y in range(size.height):
                canvas.put(0, y, self.spelt("░" * size.width), None)
        is_edged = size.width >= _EDGED or size.height > (2 if isinstance(look, Card) else 1)
        if is_edged and look is not Blank.PAPER:
            usual = _DASHES if look is Blank.PLACE else _LINES
            self._edges(canvas, _CURSOR if pose.has_cursor else usual)
        name = range(0)
        if isinstance(look, Card):
            # On small cards, scraps of print between the names would only get in their way.
            if size.height > (5 if pose.is_covered or pose.shown != size else 2):
                self._print(canvas, look, ground)
            name = self._name(canvas, look, ground, pose, is_edged=is_edged)
        if mark:
            canvas.put(*_place_for_a_sign(pose, name), self.spelt(mark.sign), None)
        return canvas

    def _ground_and_edge(self, pose: Pose) -> tuple[Colour, Colour]:
        theme, look, mark = self._theme, pose.look, pose.mark
        ground, edge = theme.covered_paper if pose.is_covered else theme.paper, theme.edge
        if mark and mark is not Mark.RUN and (mark, look) != (Mark.MOVED, Blank.BACK):
            ground = getattr(theme, mark.paper)
        elif look is Blank.PLACE and not pose.has_cursor:
            ground, edge = theme.cloth, theme.on_cloth
        elif look is Blank.BACK and not pose.has_cursor:
            ground, edge = theme.back, theme.on_back
        return ground, theme.cursor if pose.has_cursor else edge

    def _edges(self, canvas: Canvas, styles: tuple[str, str]) -> None:
        first, across, second, side, third, fourth = list(styles[not self._looks.symbols])
        line = across * (canvas.width - 2)
        canvas.put(0, canvas.height - 1, third + line + fourth, None)
        canvas.put(0, 0, first + line + second, None)
        for y in range(1, canvas.height - 1):
            canvas.put(0, y, side, None)
            canvas.put(canvas.width - 1, y, side, None)

    def _name(
        self, canvas: Canvas, card: Card, paper: Colour, pose: Pose, *, is_edged: bool
    ) -> range:
        """The name is in the corner that a fan leaves showing. Gives the columns that it takes."""
        name = self.spelt(card.rank.symbol + card.suit.symbol)
        inset = int(is_edged and len(name) < pose.shown.width)
        x = canvas.width - inset - len(name) if pose.direction is LEFT else inset
        bold = ink(self._looks, paper, self._colour(card.suit), bold=self._looks.colour)
        y = canvas.height - 1 if pose.direction is UP else 0
        canvas.put(x, y, name, bold + ";7" * pose.has_cursor)
        return range(x, x + len(name))

    def _print(self, canvas: Canvas, card: Card, paper: Colour) -> None:
        looks, plain = self._looks, ink(self._looks, paper, self._colour(card.suit))
        box = Box(1, 1, canvas.width - 2, canvas.height - 2)
        is_a_figure = card.rank in art.PORTRAITS and box.width >= 5 and box.height >= 2
        if is_a_figure and looks.symbols and looks.colour and looks.many_colours:
            self._portrait(canvas, box, card, paper)
        elif is_a_figure and box.height > 2:
            _centre(canvas, box, art.cropped(art.SKETCHES[card.rank], *box[2:]), plain)
        elif card.rank is Rank.ACE and looks.symbols and box.height > 4:
            _centre(canvas, box, in_half_blocks(art.ACES[card.suit]), plain)
        else:
            count = 1 if card.rank in art.PORTRAITS else card.rank
            for x, y in art.pips(count, box.width, box.height):
                canvas.put(box.x + x, box.y + y, self.spelt(card.suit.symbol or "*"), plain)

    def _portrait(self, canvas: Canvas, box: Box, card: Card, paper: Colour) -> None:
        colour = self._colour(card.suit)
        robe = art.DARK_ROBE if colour == self._theme.black else colour
        paints = art.PAINTS | {art.ROBE: robe, ".": paper}
        rows = art.cropped(art.PORTRAITS[card.rank], box.width, 2 * box.height)
        left, top = (
            box.x + (box.width - len(rows[0])) // 2,
            box.y + (box.height - len(rows) // 2) // 2,
        )
        for y, pair in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
            for x, (upper, lower) in enumerate(zip(*pair, strict=True), left):
                letter = " " if upper == lower else "▄"
                text = self._theme.edge if upper == lower else paints[lower]
                canvas.put(x, y, letter, ink(self._looks, paints[upper], text))

    def _colour(self, suit: Suit) -> Colour:
        theme, is_four = self._theme, self._looks.four_colours
        return {
            Suit.CLUBS: theme.green if is_four else theme.black,
            Suit.DIAMONDS: theme.blue if is_four else theme.red,
            Suit.HEARTS: theme.red,
            Suit.SPADES: theme.black,
        }.get(suit, theme.joker)


def _place_for_a_sign(pose: Pose, name: range) -> tuple[int, int]:
    """Across from the name, or under it if only a narrow strip shows."""
    (width, height), way = pose.size, pose.direction
    if pose.shown.width < width:
        return width - 1 if way is LEFT else 0, 1
    corner = 0 if way is LEFT else width - 1
    free = (x for x in (abs(corner - (width >= _EDGED)), corner) if x not in name)
    return next(free, -1), height - 1 if way is UP else 0


def _centre(canvas: Canvas, box: Box, rows: list[str], colour: Ink) -> None:
    for y, row in enumerate(rows, box.y + (box.height - len(rows)) // 2):
        canvas.put(box.x + (box.width - len(row)) // 2, y, row, colour)
