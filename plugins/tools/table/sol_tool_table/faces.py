"""How a card looks: its edges, its name, its back and its marks, with colour or without."""

from enum import Enum
from functools import lru_cache

from sol_solitaire import Card, Rank, Suit
from sol_solitaire.views import Direction, Looks
from sol_tool_table import art
from sol_tool_table.canvas import Box, Canvas, Ink, in_half_blocks
from sol_tool_table.layout import LEFT, SIDEWAYS, UP, Size
from sol_tool_table.palette import Colour, Theme, ink
from sol_tool_table.pieces import Blank

_EDGED = 5
"""The narrowest card that has room for both its edges and its name."""
_LINES = "╭─╮│╰╯", ".-.|''"
_DASHES = "╭╌╮╎╰╯", ". .:''"
_CURSOR = "╔═╗║╚╝", "#=####"
_IN_ASCII = str.maketrans("♣♦♥♠…→░•◄▼", "CDHS:>#*<v")


class Mark(Enum):
    """A sign beside a card's name, and the theme's paper for it. The later one of two shows."""

    RUN = ">", "paper"
    FOUNDED = "+", "founded"
    MOVED = "•", "moved"
    FOUND = "!", "found"
    HINTED = "?", "hinted"
    LIT = "▼", "lit"
    PICKED = "◄", "picked"

    def __init__(self, sign: str, paper: str) -> None:
        self.sign, self.paper = sign, paper


class Deck:
    """The pictures of the cards for one terminal. Each is drawn when it is first wanted."""

    def __init__(self, looks: Looks, theme: Theme) -> None:
        self._looks, self._theme = looks, theme
        self.picture = lru_cache(maxsize=1024)(self._picture)

    def spelt(self, text: str) -> str:
        """Text in the characters that the terminal has. Its length stays the same."""
        return text if self._looks.symbols else text.translate(_IN_ASCII)

    def _picture(
        self,
        look: Card | Blank,
        size: Size,
        direction: Direction | None,
        mark: Mark | None,
        is_covered: bool,
        is_under: bool,
        has_cursor: bool,
    ) -> Canvas:
        theme = self._theme
        ground, edge = {
            Blank.PLACE: (theme.cloth, theme.on_cloth),
            Blank.BACK: (theme.back, theme.on_back),
        }.get(look, (theme.covered_paper if is_covered else theme.paper, theme.edge))  # type: ignore[arg-type]
        if mark and mark is not Mark.RUN:
            ground, edge = getattr(theme, mark.paper), theme.edge
        elif has_cursor and look in (Blank.PLACE, Blank.BACK):
            ground = theme.paper
        edge = theme.cursor if has_cursor else edge
        is_bold = has_cursor or (not self._looks.colour and mark not in (None, Mark.RUN))
        canvas = Canvas(*size, ink(self._looks, ground, edge, bold=is_bold))
        if look is Blank.BACK:
            for y in range(size.height):
                canvas.put(0, y, self.spelt("░" * size.width), None)
        is_edged = size.width >= _EDGED or (size.height > 1 and not isinstance(look, Card))
        if look is not Blank.PAPER and (is_edged or size.height > 2):
            self._edges(
                canvas, _CURSOR if has_cursor else _DASHES if look is Blank.PLACE else _LINES
            )
        name = range(0)
        if isinstance(look, Card):
            # On small cards, scraps of print between the names would only get in their way.
            if size.height > (5 if is_covered or is_under else 2):
                self._print(canvas, look, ground)
            name = self._name(canvas, look, ground, direction, has_cursor)
        if mark:
            self._sign(canvas, mark.sign, name, direction)
        return canvas

    def _edges(self, canvas: Canvas, styles: tuple[str, str]) -> None:
        first, across, second, side, third, fourth = list(styles[not self._looks.symbols])
        line = across * (canvas.width - 2)
        canvas.put(0, canvas.height - 1, third + line + fourth, None)
        canvas.put(0, 0, first + line + second, None)
        for y in range(1, canvas.height - 1):
            canvas.put(0, y, side, None)
            canvas.put(canvas.width - 1, y, side, None)

    def _name(
        self, canvas: Canvas, card: Card, paper: Colour, way: Direction | None, has_cursor: bool
    ) -> range:
        """The name is in the corner that a fan leaves showing. Gives the columns that it takes."""
        colour = self._colour(card.suit)
        name = self.spelt(card.rank.symbol + card.suit.symbol)
        room = 3 if way in SIDEWAYS else canvas.width - 1
        inset = int(len(name) < room and (canvas.width >= _EDGED or canvas.height > 2))
        x = canvas.width - inset - len(name) if way is LEFT else inset
        bold = ink(self._looks, paper, colour, bold=self._looks.colour)
        canvas.put(x, canvas.height - 1 if way is UP else 0, name, bold + ";7" * has_cursor)
        return range(x, x + len(name))

    def _print(self, canvas: Canvas, card: Card, paper: Colour) -> None:
        looks, plain = self._looks, ink(self._looks, paper, self._colour(card.suit))
        box = Box(1, 1, canvas.width - 2, canvas.height - 2)
        is_a_figure = card.rank in art.PORTRAITS and box.width >= 5 and box.height >= 3
        if is_a_figure and looks.symbols and looks.colour and looks.many_colours:
            self._portrait(canvas, box, card, paper)
        elif is_a_figure:
            _centre(canvas, box, art.cropped(art.SKETCHES[card.rank], *box[2:]), plain)
        elif card.rank is Rank.ACE and looks.symbols and box.height > 4:
            _centre(canvas, box, in_half_blocks(art.ACES[card.suit]), plain)
        else:
            count = 1 if card.rank in art.PORTRAITS else card.rank
            for x, y in art.pips(count, box.width, box.height):
                canvas.put(box.x + x, box.y + y, self.spelt(card.suit.symbol), plain)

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

    def _sign(self, canvas: Canvas, sign: str, name: range, way: Direction | None) -> None:
        width, height = canvas.width, canvas.height
        if way in SIDEWAYS and height > 1:
            x, y = (width - 1 if way is LEFT else 0), 1
        else:
            x = next((x for x in (width - 1 - (width >= _EDGED), width - 1) if x not in name), -1)
            y = height - 1 if way is UP else 0
        canvas.put(x, y, self.spelt(sign), None)

    def _colour(self, suit: Suit) -> Colour:
        theme, is_four = self._theme, self._looks.four_colours
        return {
            Suit.CLUBS: theme.green if is_four else theme.black,
            Suit.DIAMONDS: theme.blue if is_four else theme.red,
            Suit.HEARTS: theme.red,
            Suit.SPADES: theme.black,
        }[suit]


def _centre(canvas: Canvas, box: Box, rows: list[str], colour: Ink) -> None:
    for y, row in enumerate(rows, box.y + (box.height - len(rows)) // 2):
        canvas.put(box.x + (box.width - len(row)) // 2, y, row, colour)
