"""Putting piles, captions and keys on a canvas, in a theme's colours."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from sol_solitaire.views import Key, Looks, Sight, Strip
from sol_tool_table import palette
from sol_tool_table.canvas import Canvas
from sol_tool_table.faces import Deck, Mark, Pose
from sol_tool_table.layout import Plan, Size
from sol_tool_table.palette import ink
from sol_tool_table.pieces import Laid, Spot

_VERDICTS = {
    "winnable": ("winnable", "█="),
    "unknown": ("unknown", "▒?"),
    "unwinnable": ("lost", "▄x"),
}
"""Each verdict's word, and its sign with symbols and without."""


class Painter:
    """Paints for one terminal. A game that `is_lost` lies on another cloth."""

    def __init__(self, looks: Looks, *, is_lost: bool = False) -> None:
        theme = palette.THEMES[looks.theme]
        bar = palette.BAR, palette.ON_BAR
        if is_lost:
            theme = theme._replace(
                cloth=theme.lost_cloth, on_cloth=theme.on_lost_cloth, banner=theme.on_lost_cloth
            )
            bar = palette.LOST_BAR, palette.ON_LOST_BAR
        self.looks, self.theme, self._deck = looks, theme, Deck(looks, theme)
        self.cloth = ink(looks, theme.cloth, theme.on_cloth)
        self.bar = ink(looks, *bar)

    def pile(
        self, canvas: Canvas, laid: Laid, marks: Mapping[Spot, Mark], cursor: Spot | None = None
    ) -> None:
        """One pile, with its label and counts."""
        for whole, part, look, spot, direction, is_covered in laid.pieces:
            sizes = Size(whole.width, whole.height), Size(part.width, part.height)
            pose = Pose(look, *sizes, direction, marks.get(spot), is_covered, spot == cursor)
            canvas.copy(self._deck.picture(pose), whole.x, whole.y, part)
        for label in laid.labels:
            canvas.put(label.x, label.y, self._deck.spelt(label.text), None)

    def captions(self, canvas: Canvas, plan: Plan, sight: Sight) -> None:
        """What the foundations need, and what the rows and columns score."""
        notes = {each.name: f"{each.name} {each.note}" for each in sight.piles if each.note}
        for piles, points, words in sight.subtotals:
            notes[piles] = f"{piles}: {words} {points}" if words else f"{piles}: {points}"
            if (box := plan.scores.get(piles)) and box.width > 0:
                lines = wrap(f"{points} {words}", box.width)
                is_whole = len(lines) <= box.height and all(
                    w in " ".join(lines) for w in words.split()
                )
                for y, line in enumerate(lines if is_whole else [str(points)], box.y):
                    canvas.put(box.x, y, line, self.cloth)
        for name, box in plan.notes.items():
            canvas.put(box.x, box.y, notes.get(name, "")[: box.width], self.cloth)

    def strip(self, canvas: Canvas, y: int, strip: Strip) -> None:
        """The verdicts across a row, between the words for the first and the last."""
        first, last = (_VERDICTS[strip.verdicts[end]][0] for end in (0, -1))
        left, room = len(first) + 2, max(2, canvas.width - len(first + last) - 4)
        places, in_ascii = strip.places(room), not self.looks.symbols
        canvas.put(0, y, f" {first}".ljust(left + room) + f" {last} ", self.bar)
        for cell in range(room):
            place = places[cell * len(places) // room]
            verdict = strip.verdicts[place]
            colour = ink(self.looks, palette.BAR, palette.VERDICTS[verdict])
            if place == strip.place:
                canvas.put(left + cell, y, "◆O"[in_ascii], f"{self.bar};1;7")
            else:
                canvas.put(left + cell, y, _VERDICTS[verdict][1][in_ascii], colour)

    def key_bar(self, keys: Sequence[Key], width: int) -> Canvas:
        """Keys on one row. A click on one stands for its line."""
        canvas, x = Canvas(width, 1, self.bar), 1
        for key in keys:
            canvas.put(x, 0, f"{key.name} {key.action}", self.bar, key.line)
            canvas.put(x, 0, key.name, f"{self.bar};1")
            x += len(f"{key.name} {key.action}  ")
        return canvas
