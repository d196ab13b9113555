import sol_solitaire as sol
from sol_family_bakers_dozen.words import RedealInLots


@sol.game("unusual", family="Baker's Dozen", variant_of="cruel", skill="balanced")
def unusual() -> sol.Rules:
    """Cruel with two packs on 24 piles."""
    return sol.Rules(
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(24, sol.Build.down(sol.SAME_SUIT), cards=4, start=sol.Start.NEVER),
        RedealInLots("t", size=4, times=None),
        pack=sol.pack(2),
    )
