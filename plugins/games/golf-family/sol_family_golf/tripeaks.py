from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

import sol_solitaire as sol

PEAKS = ("t1", "t2", "t3")
LEFT_COVER = [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)]
COVERED_BY = {place: (left, left + 1) for place, left in enumerate(LEFT_COVER, start=1)}


class Streaks(sol.Scoring):
    """The first card after a deal scores 1, the next 2, and so on. A peak adds 15, and so does
    clearing the table. A deal costs 5, down to 0."""

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        last = turns[-1]
        if last.move == sol.DEAL:
            return max(0, score - 5)
        streak = sum(1 for _ in takewhile(lambda turn: turn.move != sol.DEAL, reversed(turns)))
        cleared = not last.after.cards_in("t")
        return score + streak + 15 * (last.move.source in PEAKS) + 15 * cleared


@sol.game(
    "tripeaks",
    title="TriPeaks",
    aliases=["Three Peaks", "Triple Peaks"],
    family="Golf",
    inventor="Robert Hogue",
    skill="balanced",
    tags=["popular", "first"],
    presets={"Open TriPeaks": {"open": True}},
    advice="Of two cards that fit, take the one that leads to the longer run or uncovers more.",
)
def tripeaks(open: Annotated[bool, "Whether the tableau is dealt face up."] = False) -> sol.Rules:
    """Clear three peaks onto the waste, a rank up or down at a time."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=1),
        sol.Tableau(
            28,
            cards=1,
            face_down=not open,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
            layout=sol.Layout.PYRAMID,
        ),
        goal=sol.Goal.CLEAR,
        scoring=Streaks(),
        shape="""
               t1 . . t2 . . t3
            t4 t5 . t6 t7 . t8 t9
                   t10-t18
                   t19-t28
                 . s w . . .
        """,
    )
