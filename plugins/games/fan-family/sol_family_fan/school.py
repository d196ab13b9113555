import sol_solitaire as sol
from sol_solitaire.vocabulary import Reshuffle, SameRank


@sol.game("school", family="Fan", variant_of="trefoil", skill="mostly skill")
def school() -> sol.Rules:
    """Trefoil in which cards are built on their own rank."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(16, SameRank(), cards=3, start=sol.Start.NEVER, layout=sol.Layout.SIDEWAYS),
        Reshuffle("t", size=3, times=2),
        shape="""
            t1-t4   f1
            t5-t8   f2
            t9-t12  f3
            t13-t16 f4
        """,
    )
