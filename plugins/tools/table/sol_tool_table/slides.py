"""The cards that sol moved, shown on their way. The play itself is already at the end."""

import time
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from sol_solitaire import DEAL, Action, Step
from sol_solitaire.views import Answer, Sight
from sol_tool_table.pieces import Laid
from sol_tool_table.tabletop import Seen, Tabletop

_SLOWEST, _USUAL_TOTAL, _BRISK, _LONGEST_TOTAL = 0.16, 0.8, 0.05, 2.5
"""Seconds for one slide, and for all of a line's. The more there are, the faster each is."""


class _Slide(NamedTuple):
    """A step, with the cards of every pile as the player sees them before it and after."""

    step: Step
    before: dict[str, Seen]
    after: dict[str, Seen]


class Slides:
    """One slide after another, from now."""

    def __init__(self, answer: Answer, sight: Sight) -> None:
        self._slides = [*_backwards(_unasked(answer), sight)][::-1]
        count = len(self._slides) or 1
        self._seconds = min(_SLOWEST, max(_BRISK, _USUAL_TOTAL / count), _LONGEST_TOTAL / count)
        self._start = time.monotonic()

    def frame(self, top: Tabletop) -> list[Laid] | None:
        """The piles as they lie just now, and last the cards in the air. None once it is over."""
        place, share = divmod((time.monotonic() - self._start) / self._seconds, 1)
        if place >= len(self._slides):
            return None
        step, before, after = self._slides[int(place)]
        source, target, size = step.source, step.target, len(step.cards)
        start, end = top.card(source, before[source], size), top.card(target, after[target], size)
        eased = share * share * (3 - 2 * share)
        x, y = (round(a + (b - a) * eased) for a, b in zip(start[:2], end[:2], strict=True))
        piles = before | {source: after[source]}
        lying = [top.lay(name, piles[name]) for name in top.berths]
        return [*lying, top.in_the_air(target, after[target][-size:], x, y)]


def _unasked(answer: Answer) -> list[Step]:
    """The steps that followed from the player's last move. A row that is dealt counts too."""
    chosen = len(answer.turns) - answer.automatic
    steps = [step for turn in answer.turns[max(0, chosen - 1) :] for step in turn.steps]
    if not chosen:
        return steps
    move = answer.turns[chosen - 1].move
    asked = ("s", "w") if move == DEAL else (move.source, move.target)
    return [*dropwhile(lambda step: (step.source, step.target) == asked, steps)]


def _backwards(steps: Sequence[Step], sight: Sight) -> Iterator[_Slide]:
    """Taking steps back from what the player sees now, so that no other card can be shown."""
    after = {each.name: each.cards for each in sight.piles}
    for step in reversed(steps):
        size, before = len(step.cards), dict(after)
        moved = after.get(step.target, ())[-size:]
        is_on_top = len(moved) == size and {*moved} <= {None, *(card.up for card in step.cards)}
        if not is_on_top or step.action not in (Action.MOVE, Action.TURN_UP):
            return
        hidden = step.action is Action.TURN_UP or step.source == "s"
        before[step.target] = after[step.target][:-size]
        before[step.source] += (None,) * size if hidden else moved
        if step.source != step.target:
            yield _Slide(step, before, after)
        after = before
