import sol_solitaire as sol
from sol_family_bakers_dozen.words import RedealInLots


@sol.game("indefatigable", family="Baker's Dozen", variant_of="cruel", skill="mostly skill")
def indefatigable() -> sol.Rules:
    """Cruel built up or down, with spaces to fill and only two redeals."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True),
        sol.Tableau(12, sol.Build.up_or_down(sol.SAME_SUIT), cards=4),
        RedealInLots("t", size=4, times=2),
        shape="""
            t1-t6  . f1 f2
            t7-t12 . f3 f4
        """,
    )
