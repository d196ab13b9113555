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
            lift=sol.Lift.SUPERMOVE,
            covered_by=COVERED_BY,
        ),
        sol.Tableau(
            42,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.SUPERMOVE,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
        ),
        DropOntoCovered("t"),
        shape="""
            c1  .   c2  .   c3  .   c4  .   c5  .   c6  .   .   .   f1  .   f2  .   f3  .   f4
            .   t1  .   t2  .   t3  .   t4  .   t5  .   t6  .   t7  .   t8  .   t9  .   t10 .
            t11 .   t12 .   t13 .   t14 .   t15 .   t16 .   t17 .   t18 .   t19 .   t20 .   t21
            .   t22 .   t23 .   t24 .   t25 .   t26 .   t27 .   t28 .   t29 .   t30 .   t31 .
            t32 .   t33 .   t34 .   t35 .   t36 .   t37 .   t38 .   t39 .   t40 .   t41 .   t42
            .   t43 .   t44 .   t45 .   t46 .   t47 .   t48 .   t49 .   t50 .   t51 .   t52 .
        """,
    )
