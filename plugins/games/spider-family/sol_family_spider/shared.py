"""The rules that several Spider games have."""

from collections.abc import Sequence
from typing import Annotated

import sol_solitaire as sol

PACKS = {
    1: sol.pack(8, suits=[sol.Suit.SPADES]),
    2: sol.pack(4, suits=[sol.Suit.HEARTS, sol.Suit.SPADES]),
    3: sol.pack(2, suits=[sol.Suit.CLUBS]) + sol.pack(3, suits=[sol.Suit.HEARTS, sol.Suit.SPADES]),
    4: sol.pack(2),
}
OverSpaces = Annotated[bool, "Whether a deal may be made while a pile is empty."]


class MovesAndRuns(sol.Scoring):
    """You start with 500. Each move costs 1, and each finished run pays 100."""

    def opening(self, position: sol.Position) -> int:
        return 500

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return score - 1 + 100 * sum(step.target.startswith("f") for step in turns[-1].steps)


def web(piles: int, *, cards: int | Sequence[int], face_down: bool = False) -> sol.Tableau:
    """Spider's tableau, which is built in any suit but moves only runs of one suit."""
    return sol.Tableau(
        piles,
        sol.Build.down(sol.ANY_SUIT),
        cards=cards,
        face_down=face_down,
        lift=sol.Lift.RUN,
        run=sol.Build.down(sol.SAME_SUIT),
    )


def spider_in(suits: int, over_spaces: bool, *, face_down: bool = True) -> sol.Rules:
    """Spider itself, with its 104 cards in so many suits."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=over_spaces),
        sol.FinishedRuns(8),
        web(10, cards=[6] * 4 + [5] * 6, face_down=face_down),
        pack=PACKS[suits],
        scoring=MovesAndRuns(),
    )
