"""The option and piles of the games that pair to thirteen from a triangle."""

from itertools import pairwise
from typing import Annotated, Literal

import sol_solitaire as sol

Top = Annotated[Literal["open", "closed"], "Whether the stock's top card is in play."]
THIRTEEN = sol.Build.pairs(13)
UPRIGHT = [[row * (row - 1) // 2 + place for place in range(1, row + 1)] for row in range(1, 8)]
INVERTED = [[29 - place for place in reversed(row)] for row in reversed(UPRIGHT)]


def triangle(rows: list[list[int]], face_down: bool = False) -> sol.Tableau:
    covers: dict[int, list[int]] = {}
    for row, below in pairwise(rows):
        shift = len(below) < len(row)
        covers |= {
            n: below[max(0, place - shift) : place - shift + 2] for place, n in enumerate(row)
        }
    return sol.Tableau(
        28,
        THIRTEEN,
        cards=1,
        face_down=face_down,
        start=sol.Start.NEVER,
        covered_by=covers,
        layout=sol.Layout.PYRAMID,
    )


def open_or_closed(top: Top, redeals: int | None) -> sol.Stock:
    """A stock whose top card is in play, or is not."""
    if top == "open":
        return sol.Stock(1, THIRTEEN, redeals=redeals, lift=sol.Lift.TOP, turns_up=True)
    return sol.Stock(redeals=redeals)
