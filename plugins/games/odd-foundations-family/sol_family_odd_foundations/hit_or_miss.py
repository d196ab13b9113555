import sol_solitaire as sol
from sol_family_odd_foundations.words import CallTheRanks


class Hits(sol.Foundations):
    replaces = ("build", "start")


@sol.game(
    "hit-or-miss",
    title="Hit or Miss",
    aliases=["Roll Call"],
    family="Odd foundations",
    skill="luck",
)
def hit_or_miss() -> sol.Rules:
    """Call the ranks in turn as you go through the pack, and put aside each card that answers to
    its call."""
    return sol.Rules(
        sol.Stock(onto="", redeals=1),
        sol.Waste(lift=sol.Lift.NONE),
        Hits(1, sol.Build.anything(), start=sol.Start.ANY, capacity=None),
        sol.Tableau(
            13, cards=[1] + [0] * 12, start=sol.Start.NEVER, capacity=1, layout=sol.Layout.GRID
        ),
        CallTheRanks(redeals=2),
        shape="""
            t1  t2  t3  t4  t5  t6  t7  t8  t9  t10 t11 t12 t13
            .   .   .   .   s   w   .   f1  .   .   .   .   .
        """,
    )
