import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game(
    "strategy",
    family="Sir Tommy",
    inventor="Albert Morehead and Geoffrey Mott-Smith",
    skill="skill",
    advice="Never put a card on a lower one of its own suit. Piles that never rise in rank always"
    " come out.",
)
def strategy() -> sol.Rules:
    """Place the whole pack on eight piles before any card goes home. All the play is in the
    placing."""
    return sol.Rules(
        sol.Stock(onto="", lift=sol.Lift.TOP, turns_up=True),
        sol.Foundations(4, laid_out=True, sources="t"),
        sol.Tableau(8, sol.Build.anything(), sources="s"),
        WaitUntilEmpty("f", sources="t", empty="s"),
        shape="""
            s   .   f1  f2  f3  f4  .   .
            t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )
