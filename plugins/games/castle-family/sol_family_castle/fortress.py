import sol_solitaire as sol
from sol_family_castle.shared import TALL_WINGS


@sol.game(
    "fortress",
    family="Castle",
    skill="mostly skill",
    advice="With a space you can turn a whole run round, so guard any that you get.",
)
def fortress() -> sol.Rules:
    """Ten open piles, built up or down in suit. It is all about winning a space."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT), cards=[6] * 2 + [5] * 8),
        shape=TALL_WINGS,
    )
