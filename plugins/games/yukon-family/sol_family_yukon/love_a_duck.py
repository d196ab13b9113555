import sol_solitaire as sol
from sol_solitaire.vocabulary import DropOntoCovered

COVERED_BY = {n: (n + 9, n + 10) for n in range(1, 10)} | {
    n: (n + 10, n + 11) for n in range(10, 20)
}


@sol.game(
    "love-a-duck", title="Love a Duck", family="Yukon", variant_of="interlock", skill="mostly skill"
)
def love_a_duck() -> sol.Rules:
    """Yukon's moves on Interlock's overlapping rows, with every card in view."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
            covered_by=COVERED_BY,
        ),
        sol.Tableau(
            21,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1] * 10 + [3] * 11,
            lift=sol.Lift.ANY,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
        ),
        DropOntoCovered("t"),
        shape="""
            f1-f4
            t1-t9
            t10-t19
            t20-t30
        """,
    )
