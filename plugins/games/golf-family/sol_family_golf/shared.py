"""The option and the tableau that several Golf games have."""

from typing import Annotated

import sol_solitaire as sol

Wrap = Annotated[bool, "Whether king and ace are neighbours."]
ROW_OF = [row for row in range(1, 7) for _ in range(row)]
COVERED_BY = {place: (place + row, place + row + 1) for place, row in enumerate(ROW_OF, start=1)}


def pyramid(face_down: bool) -> sol.Tableau:
    """Seven rows, in which each card is covered by two of the next row."""
    return sol.Tableau(
        28,
        cards=1,
        face_down=face_down,
        start=sol.Start.NEVER,
        covered_by=COVERED_BY,
        layout=sol.Layout.PYRAMID,
    )
