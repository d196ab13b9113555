from collections.abc import Sequence
from typing import Annotated, Literal

import sol_solitaire as sol


class KingsStop(sol.Build):
    """Up or down, except from a king."""

    words = "up or down in any suit, but nothing goes on a king"

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below.rank != sol.Rank.KING and abs(below.rank - card.rank) == 1


class Strokes(sol.Scoring):
    """Your score is the number of cards left in the tableau or, once that is clear, minus the
    number left in the stock. By custom nine deals make a round, with a par of 45.
    """

    lower_is_better = True

    def opening(self, position: sol.Position) -> int:
        return strokes(position)

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return strokes(turns[-1].after)


def strokes(position: sol.Position) -> int:
    return len(position.cards_in("t")) or -len(position["s"])


@sol.game(
    "golf",
    aliases=["Dead King Golf"],
    family="Golf",
    skill="balanced",
    tags=["popular"],
    advice="Trace the longest chain before you play a card, and save queens to reach the kings.",
)
def golf(
    kings: Annotated[
        Literal["stop", "queen", "wrap"],
        "Whether a king stops play, takes a queen, or is also next to the ace.",
    ] = "stop",
) -> sol.Rules:
    """Clear seven piles onto the waste, one rank up or down at a time."""
    build = (
        KingsStop() if kings == "stop" else sol.Build.up_or_down(sol.ANY_SUIT, wrap=kings == "wrap")
    )
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, build, cards=1, lift=sol.Lift.NONE),
        sol.Tableau(7, cards=5, start=sol.Start.NEVER),
        goal=sol.Goal.CLEAR,
        scoring=Strokes(),
        shape="""
            t1-t7
            . s w . . . .
        """,
    )
