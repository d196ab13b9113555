import sol_solitaire as sol
from sol_family_bakers_dozen.words import RedealInLots


@sol.game("perseverance", family="Baker's Dozen", variant_of="cruel", skill="balanced")
def perseverance() -> sol.Rules:
    """Cruel in which runs move together, with only two redeals."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN, start=sol.Start.NEVER
        ),
        RedealInLots("t", size=4, times=2),
        shape="""
            t1-t6  . f1 f2
            t7-t12 . f3 f4
        """,
    )
