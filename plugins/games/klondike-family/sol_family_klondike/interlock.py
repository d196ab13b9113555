import sol_solitaire as sol
from sol_solitaire.vocabulary import DropOntoCovered

COVERED_BY = {n: (n + 9, n + 10) for n in range(1, 10)} | {
    n: (n + 10, n + 11) for n in range(10, 20)
}


@sol.game(
    "interlock",
    family="Klondike",
    skill="balanced",
    advice="A pile in the lower rows holds two others shut, so build on the top row when you can.",
)
def interlock() -> sol.Rules:
    """Klondike on three overlapping rows of open cards, in which only the top row gives you
    spaces."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(cards=1),
        sol.Foundations(4),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
            covered_by=COVERED_BY,
        ),
        sol.Tableau(
            21,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
        ),
        DropOntoCovered("t"),
        shape="""
            s w . . . . . f1-f4
            t1-t9
            t10-t19
            t20-t30
        """,
    )
