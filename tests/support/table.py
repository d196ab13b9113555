"""The real program at its table: keys, clicks, and finding cards on the screen."""

import re
from collections import Counter

from sol_solitaire import Layout
from support.terminal import Terminal

SIZES = ((60, 20), (80, 24), (120, 40))
FRAME_END = b"\x1b[?25h"
_ERASED, _READS_KEYS = b"\x1b[J", b"\x1b[?2004h"
_ROWS_BELOW, _BARS = 4, ("262626", "870000")
LEFT, RIGHT, UP, DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B"
OTHER_SCREEN, USUAL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
MOUSE_ON, MOUSE_OFF = b"\x1b[?1000h", b"\x1b[?1000l"


def is_restored(raw):
    return raw.rfind(USUAL_SCREEN) > raw.rfind(OTHER_SCREEN) and (
        raw.rfind(MOUSE_OFF) > raw.rfind(MOUSE_ON)
    )


def mouse(button, x, y, end="M"):
    """A report from the mouse. 32 is a move with the left button down, and `m` a release."""
    return f"\x1b[<{button};{x + 1};{y + 1}{end}"


def name(card):
    return card.rank.symbol + card.suit.symbol


class Table(Terminal):
    flags = ()

    def row(self, y):
        cells = self.screen.buffer[y % self.screen.lines]
        return "".join(cells[x].data for x in range(self.screen.columns)).rstrip()

    @property
    def rows(self):
        return [self.row(y) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def message(self):
        return " ".join(self.rows[-_ROWS_BELOW:-2]).strip()

    @property
    def prompt(self):
        return self.row(self.screen.cursor.y)

    @property
    def is_working(self):
        return self.message.startswith("Working.")

    def drawn(self, condition):
        """Wait for a whole frame of which the condition holds."""
        return self.wait(lambda: self.raw.endswith(FRAME_END) and condition())

    def ready(self, since=0):
        return self.drawn(lambda: self.prompt == ">" and _READS_KEYS in self.raw)

    def shows(self, text):
        return self.drawn(lambda: text in self.words)

    def press(self, keys):
        self.process.send(keys)
        return self

    def type(self, *lines):
        for line in lines:
            self.press(line).drawn(lambda: self.screen.cursor.x > 2)
            self.press("\r").drawn(
                lambda: (self.prompt, self.screen.cursor.x) == (">", 2) and not self.is_working
            )
        return self

    def resize(self, columns, rows):
        if (columns, rows) != (self.screen.columns, self.screen.lines):
            since = len(self.raw)
            self.screen.resize(rows, columns)
            self.process.setwinsize(rows, columns)

            def is_whole():
                # A frame for the old size may still be on its way, and it would scroll.
                in_place = self.screen.cursor.y == rows - 2 and self.screen.buffer[0][0].bg in _BARS
                return in_place and _ERASED in self.raw[since:]

            self.drawn(is_whole)
        return self

    def click(self, x, y, button=0):
        return self.press(mouse(button, x, y) + mouse(button, x, y, "m"))

    def hold(self, start, end):
        """Press the button at one place, and move the pointer to another."""
        halfway = ((a + b) // 2 for a, b in zip(start, end, strict=True))
        return self.press(mouse(0, *start) + mouse(32, *halfway) + mouse(32, *end))

    def drag(self, start, end):
        return self.hold(start, end).press(mouse(0, *end, "m"))

    def at_move(self, number):
        return self.drawn(lambda: f"move {number} " in self.row(0) + " ")

    @property
    def cloth(self):
        return "\n".join(self.rows[1:-_ROWS_BELOW])

    def places(self, text):
        """Each place on the cloth where the text stands, top first."""
        pattern = re.compile(rf"(?<![0-9a-z]){re.escape(text)}(?![0-9a-z♣♦♥♠])")
        cloth = list(enumerate(self.rows))[1:-_ROWS_BELOW]
        return [(match.start(), y) for y, row in cloth for match in pattern.finditer(row)]

    def missing(self, game, position, name=name):
        """The cards that a player at a real table would see, if not all are shown or counted."""
        cloth, wanted = self.cloth, Counter()
        for pile in game.piles:
            cards = pile.kind.seen(position[pile.name])
            if pile.kind.layout in (Layout.FAN, Layout.SIDEWAYS):
                wanted.update(_ends_of_runs(cards) if "…" in cloth else cards)
            else:
                wanted.update(cards[-1:])
        lost = [
            card
            for card, n in wanted.items()
            if card.face_up
            for _ in range(cloth.count(name(card)), n)
        ]
        counted = sum(map(int, re.findall(r"\+(\d+)", cloth)))
        return lost if len(lost) > counted else []


def _ends_of_runs(cards):
    """A run in suit may be folded, since its ends say what lies between them."""

    def step(below, card):
        in_suit = below.face_up and card.face_up and below.suit is card.suit
        return card.rank - below.rank if in_suit else 0

    for place, card in enumerate(cards):
        inner = 0 < place < len(cards) - 1
        if not (inner and step(cards[place - 1], card) == step(card, cards[place + 1]) in (1, -1)):
            yield card
