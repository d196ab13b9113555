from collections.abc import Mapping
from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_grid.shared import LINES, PokerHands, ToATarget

DIAGONALS = [range(1, 26, 6), range(5, 22, 4)]


class British(PokerHands):
    """Each full row, column and long diagonal scores as a poker hand: a pair 1, two pairs 3, a
    flush 5, three of a kind 6, a full house 10, a straight 12, four of a kind 16 and a straight
    flush 30."""

    target, lines, least_cards = 75, LINES + DIAGONALS, 5
    points: Mapping[str, int] = {
        "pair": 1,
        "two pairs": 3,
        "flush": 5,
        "three": 6,
        "full house": 10,
        "straight": 12,
        "four": 16,
        "straight flush": 30,
        "royal flush": 30,
    }


@sol.game(
    "poker-squares",
    aliases=["Poker", "Poker Square"],
    family="Grid",
    skill="balanced",
    advice="Collect flushes in the columns, and pairs and full houses in the rows.",
)
def poker_squares(
    scoring: Annotated[Literal["american", "british"], "What the hands are worth."] = "american",
) -> sol.Rules:
    """Place 25 cards as they come. Each counts in two poker hands, and seldom suits them both."""
    score = PokerHands() if scoring == "american" else British()
    return ToATarget(
        sol.Stock(onto="", lift=sol.Lift.TOP, turns_up=True),
        sol.Tableau(25, lift=sol.Lift.NONE, capacity=1, layout=sol.Layout.GRID, columns=5),
        sol.Discard(cards=27, face_down=True, turns_up=False),
        goal=f"the grid is full and your score is at least {score.target}",
        scoring=score,
    )
