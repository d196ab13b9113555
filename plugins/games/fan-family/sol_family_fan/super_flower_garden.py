import sol_solitaire as sol
from sol_solitaire.vocabulary import Reshuffle


@sol.game("super-flower-garden", family="Fan", skill="mostly skill")
def super_flower_garden() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(18, sol.Build.down(sol.ANY_SUIT), cards=[3] * 17 + [1], start=sol.Start.NEVER),
        Reshuffle("t", size=3, times=2),
    )
