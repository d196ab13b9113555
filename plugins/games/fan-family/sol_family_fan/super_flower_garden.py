import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS
from sol_solitaire.vocabulary import Reshuffle


@sol.game("super-flower-garden", family="Fan", variant_of="la-belle-lucie", skill="mostly skill")
def super_flower_garden() -> sol.Rules:
    """La Belle Lucie built in any suit, in which cards may come back."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.down(sol.ANY_SUIT),
            cards=[3] * 17 + [1],
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        Reshuffle("t", size=3, times=2),
        shape=EIGHTEEN_FANS,
    )
