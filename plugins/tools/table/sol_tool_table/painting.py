"""How cards look: faces, backs, empty places and marks, with colour or without."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache

from sol_solitaire import Card, Suit
from sol_solitaire.views import Key, Looks
from sol_tool_table import palette
from sol_tool_table.canvas import Canvas, Ink, Spot
from sol_tool_table.layout import ENDS, Piece, Plan
from sol_tool_table.palette import BLACK, RED, Colour

_SUIT_COLOURS = {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: BLACK}
_FOUR_COLOURS = _SUIT_COLOURS | {Suit.CLUBS: palette.GREEN, Suit.DIAMONDS: palette.BLUE}
_EDGE = ";4"


class Mark(Enum):
    """A sign beside a card's name, in Unicode and in ASCII, and the tint that goes with it."""

    MOVED = "•", "*", palette.CREAM
    FOUND = "!", "!", palette.LEMON
    HINTED = "?", "?", palette.SKY
    PICKED = "◄", "<", palette.GOLD

    def __init__(self, symbol: str, letter: str, tint: Colour) -> None:
        self.signs, self.tint = (letter, symbol), tint


class Painter:
    """Paints for one terminal. Without colour, a face is in reverse video."""

    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._strokes = lru_cache(maxsize=512)(self._strokes_of)
        self.cloth: Ink = self._ink(palette.CLOTH, palette.ON_CLOTH) if looks.colour else ""
        self.bar: Ink = self._ink(palette.BAR, palette.ON_BAR) if looks.colour else "1"

    def paint(
        self, canvas: Canvas, plan: Plan, top: int, marks: Mapping[Spot, Mark], margin: int = 0
    ) -> None:
        """Paint a plan from a row down, in the middle of what is right of a margin."""
        left = (margin + canvas.width - plan.span) // 2
        for label in plan.labels:
            canvas.put(left + label.x, top + label.y, label.text, self.cloth, label.spot)
        for piece in plan.pieces:
            for x, y, text, ink in self._strokes(piece, marks.get(piece.spot)):
                canvas.put(left + x, top + y, text, ink, piece.spot)

    def _strokes_of(self, piece: Piece, mark: Mark | None) -> list[tuple[int, int, str, Ink]]:
        rows, ink = self._look(piece, mark)
        inks = [ink] * (len(rows) - 1) + [ink + _EDGE * bool(piece.cards)]
        strokes = [(piece.x, piece.y + row, text, inks[row]) for row, text in enumerate(rows)]
        if sign := mark.signs[self._looks.symbols] if mark else (">" if piece.note == ">" else ""):
            inside = piece.width > 3 and piece.note != ENDS
            x = piece.x + piece.width - inside
            strokes.append((x, piece.y, sign, inks[0] if inside else self.cloth))
        return strokes

    def key_bar(self, keys: Sequence[Key], width: int) -> Canvas:
        """Keys on one row. A click on one stands for its line."""
        canvas, x = Canvas(width, 1, self.bar), 1
        for key in keys:
            canvas.put(x, 0, f"{key.name} {key.action}", self.bar, key.line)
            canvas.put(x, 0, key.name, f"{self.bar};1", key.line)
            x += len(f"{key.name} {key.action}  ")
        return canvas

    def _look(self, piece: Piece, mark: Mark | None) -> tuple[list[str], Ink]:
        if not piece.cards:
            return self._place(piece), self.cloth
        if (card := piece.cards[0]) is None:
            return self._back(piece), self._back_ink(mark)
        return self._face(piece, card), self._face_ink(card, mark, piece.depth)

    def _face(self, piece: Piece, card: Card) -> list[str]:
        width, height = piece.width, piece.height
        name = self._name(card)
        if len(piece.cards) > 1 and (last := piece.cards[-1]):
            ends = name + (ENDS if self._looks.symbols else "-") + self._name(last)
            text = ends.ljust(width) if piece.note == ENDS else "..".center(width)
            return [text, *[" " * width] * (height - 1)]
        rows = [name.ljust(width), *[" " * width] * (height - 1)]
        if height > 2 and width > 3:
            rows[height // 2] = name[-1].center(width)
        if height > 3 and width > 3:
            rows[-1] = name.rjust(width)
        if height > 1 and piece.note.isalnum():
            rows[-1] = piece.note + rows[-1][len(piece.note) :]
        return rows

    def _name(self, card: Card) -> str:
        return card.rank.symbol + card.suit.symbol if self._looks.symbols else str(card)

    def _face_ink(self, card: Card, mark: Mark | None, depth: int) -> Ink:
        if not self._looks.colour:
            return "7;1" if mark else "7"
        colour = (_FOUR_COLOURS if self._looks.four_colours else _SUIT_COLOURS)[card.suit]
        return self._ink(mark.tint if mark else palette.PAPERS[depth], colour)

    def _back_ink(self, mark: Mark | None) -> Ink:
        if not self._looks.colour:
            return "1" if mark else "0"
        return self._ink(palette.BACK, mark.tint if mark else palette.ON_BACK)

    def _ink(self, ground: Colour, text: Colour) -> Ink:
        # With both set, a terminal's own light or dark theme changes nothing.
        return f"{ground.ground(self._looks)};{text.text(self._looks)}"

    def _back(self, piece: Piece) -> list[str]:
        weave = "░" if self._looks.symbols else "#"
        rows = [weave * piece.width] * piece.height
        note = f" {piece.note} " if piece.note and piece.width > 4 else piece.note
        rows[(piece.height - 1) // 2] = note.center(piece.width, weave)
        return rows

    def _place(self, piece: Piece) -> list[str]:
        width, height, note = piece.width, piece.height, piece.note
        across, side, corners = ("╌", "╎", "╭╮╰╯") if self._looks.symbols else ("-", ":", "..''")
        if height < 3 or len(note) > width - 2:
            text = f"({note.center(width - 2)})" if len(note) <= width - 2 else note.center(width)
            return [text, *[" " * width] * (height - 1)]
        rows = [side + " " * (width - 2) + side] * height
        rows[(height - 1) // 2] = side + note.center(width - 2) + side
        rows[0] = corners[0] + across * (width - 2) + corners[1]
        rows[-1] = corners[2] + across * (width - 2) + corners[3]
        return rows
