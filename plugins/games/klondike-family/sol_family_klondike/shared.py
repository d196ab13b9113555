"""The options and piles that several Klondike games have."""

from typing import Annotated, Literal

import sol_solitaire as sol

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]


def stock(draw: Draw, redeals: Redeals) -> sol.Stock:
    """The stock that those two options describe."""
    return sol.Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals)


def staircase(piles: int, *, face_down: bool = True) -> sol.Tableau:
    """Klondike's tableau, in which each pile has one card more than the last."""
    return sol.Tableau(
        piles,
        sol.Build.down(sol.ALTERNATING_COLOURS),
        cards=range(1, piles + 1),
        face_down=face_down,
        lift=sol.Lift.RUN,
        start=sol.Rank.KING,
    )
