import sol_solitaire as sol
from sol_family_bakers_dozen.shared import SEVEN_OVER_SIX
from sol_family_bakers_dozen.words import RedealInLots


@sol.game("ripple-fan", family="Baker's Dozen", variant_of="cruel", skill="mostly skill")
def ripple_fan() -> sol.Rules:
    """Cruel on thirteen piles with the aces among them, in which runs move together."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            13, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN, start=sol.Start.NEVER
        ),
        RedealInLots("t", size=4, times=None),
        shape=SEVEN_OVER_SIX,
    )
