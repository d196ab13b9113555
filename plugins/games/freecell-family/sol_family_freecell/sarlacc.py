from itertools import pairwise

import sol_solitaire as sol
from sol_solitaire.vocabulary import DropOntoCovered

ROWS = range(1, 11), range(11, 22), range(22, 32), range(32, 43), range(43, 53)
COVERED_BY = {
    place: [cover for cover in (place + 10, place + 11) if cover in below]
    for row, below in pairwise(ROWS)
    for place in row
}


@sol.game(
    "sarlacc",
    family="FreeCell",
    skill="mostly skill",
    advice="Cut one narrow shaft to the top row, since a space there doubles what you can move.",
)
def sarlacc() -> sol.Rules:
    """FreeCell with six cells, on five overlapping rows of which only the top one gives you
    spaces."""
    return sol.Rules(
        sol.Cells(6),
        sol.Foundations(4),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            layout=sol.Layout.SQUARED,
            lift=sol.Lift.SUPERMOVE,
            covered_by=COVERED_BY,
        ),
        sol.Tableau(
            42,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            layout=sol.Layout.SQUARED,
            lift=sol.Lift.SUPERMOVE,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
        ),
        DropOntoCovered("t"),
        shape="""
            c1-c6 . f1-f4
            t1-t10v
            t11-t21v
            t22-t31v
            t32-t42v
            t43-t52v
        """,
    )
