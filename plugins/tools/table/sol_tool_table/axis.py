"""The places of the table's rows, or of its columns, from the room that the piles need."""

import math
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

START, END = -math.inf, math.inf
"""The lines at the edges of the table."""
_ROUNDING = 1e-6


class Need(NamedTuple):
    """A length: the least that will do, what is comfortable, and the most that is of any use."""

    least: float = 0
    ease: float = 0
    most: float = 0

    def plus(self, other: "Need | float") -> "Need":
        """The two lengths together."""
        least, ease, most = other if isinstance(other, Need) else (other,) * 3
        return Need(self.least + least, self.ease + ease, self.most + most)


class Axis:
    """Lines that are kept apart. Those between two that need more room share it equally."""

    def __init__(
        self,
        lines: Iterable[float],
        step: Callable[[float, float], Need],
        needs: Iterable[tuple[float, float, Need]],
    ) -> None:
        self._lines = sorted(set(lines))
        index = {line: n for n, line in enumerate([START, *self._lines, END])}
        usual = [Need(), *(step(*pair) for pair in pairwise(self._lines)), Need()]
        self._steps = [list(level) for level in zip(*usual, strict=True)]
        spans = {(index[first], index[last], need) for first, last, need in needs}
        for first, last, need in sorted(spans, key=self._in_turn):
            # What is needed up to an edge goes into the margin, and spreads no piles.
            shared = [0] if first == 0 else [-1] if last == len(usual) else range(first, last)
            for steps, length in zip(self._steps, need, strict=True):
                if (short := length - sum(steps[first:last])) > 0:
                    for place in shared:
                        steps[place] += short / len(shared)
        self.length = Need(*(sum(steps) - _ROUNDING for steps in self._steps))

    def places(self, room: int) -> dict[float, int]:
        """Where each line lies, with all of them spread over the room or else in its middle."""
        upper = 1 if room < self.length.ease else 2
        short, long = self.length[upper - 1], self.length[upper]
        share = min(1, (room - short) / (long - short)) if long > short else 1
        pairs = zip(self._steps[upper - 1], self._steps[upper], strict=True)
        steps = [a + (b - a) * share for a, b in pairs]
        margin = max(0, int(room - sum(steps)) // 2)
        places = (margin + int(place + _ROUNDING) for place in accumulate(steps))
        return dict(zip(self._lines, places, strict=False))

    def _in_turn(self, span: tuple[int, int, Need]) -> tuple[object, ...]:
        first, last, _ = span
        return first == 0 or last > len(self._lines), last - first, span
