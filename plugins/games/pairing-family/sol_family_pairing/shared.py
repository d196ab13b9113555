"""The options and piles that several Pairing games have."""

from itertools import count, islice, pairwise
from typing import Annotated, Literal

import sol_solitaire as sol

Top = Annotated[Literal["open", "closed"], "Whether the stock's top card is in play."]
Open = Annotated[bool, "Whether every card is dealt face up."]
THIRTEEN = sol.Build.pairs(13)


def pyramid_rows(height: int, first: int = 1) -> list[list[int]]:
    """The numbers of a pyramid's piles, in rows from its apex."""
    numbers = count(first)
    return [list(islice(numbers, length)) for length in range(1, height + 1)]


UPRIGHT = pyramid_rows(7)
INVERTED = [[29 - place for place in reversed(row)] for row in reversed(UPRIGHT)]


def covers_in(*triangles: list[list[int]]) -> dict[int, list[int]]:
    """For each pile, those in the next row that overlap it."""
    covers: dict[int, list[int]] = {}
    for row, below in (couple for rows in triangles for couple in pairwise(rows)):
        shift = len(below) < len(row)
        covers |= {
            n: below[max(0, place - shift) : place - shift + 2] for place, n in enumerate(row)
        }
    return covers


def triangle(rows: list[list[int]], face_down: bool = False) -> sol.Tableau:
    return sol.Tableau(
        28,
        THIRTEEN,
        cards=1,
        face_down=face_down,
        start=sol.Start.NEVER,
        covered_by=covers_in(rows),
        layout=sol.Layout.PYRAMID,
    )


def open_or_closed(top: Top, redeals: int | None) -> sol.Stock:
    """A stock whose top card is in play, or is not."""
    if top == "open":
        return sol.Stock(1, THIRTEEN, redeals=redeals, lift=sol.Lift.TOP, turns_up=True)
    return sol.Stock(redeals=redeals)
