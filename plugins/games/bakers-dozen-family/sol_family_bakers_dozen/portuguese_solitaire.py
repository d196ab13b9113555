import sol_solitaire as sol
from sol_family_bakers_dozen.shared import SEVEN_OVER_SIX


@sol.game(
    "portuguese-solitaire",
    family="Baker's Dozen",
    variant_of="bakers-dozen",
    skill="mostly skill",
    advice="Count the kings that lie over low cards: each will need a space.",
)
def portuguese_solitaire() -> sol.Rules:
    """Baker's Dozen in which the kings lie where they fall, and you must make spaces for them."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.ANY_SUIT), cards=4, start=sol.Rank.KING),
        shape=SEVEN_OVER_SIX,
    )
