import sol_solitaire as sol
from sol_family_bakers_dozen.words import RedealInLots


@sol.game("royal-family", family="Baker's Dozen", variant_of="cruel", skill="mostly skill")
def royal_family() -> sol.Rules:
    """Cruel from the kings down, built up or down in alternating colours, with spaces to fill and
    only one redeal."""
    return sol.Rules(
        sol.Foundations(
            4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, laid_out=True, lift=sol.Lift.TOP
        ),
        sol.Tableau(12, sol.Build.up_or_down(sol.ALTERNATING_COLOURS), cards=4),
        RedealInLots("t", size=4, times=1),
        shape="""
            t1-t6  . f1 f2
            t7-t12 . f3 f4
        """,
    )
