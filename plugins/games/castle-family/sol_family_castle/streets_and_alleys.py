import sol_solitaire as sol
from sol_family_castle.shared import WINGS, Groups


@sol.game(
    "streets-and-alleys",
    title="Streets and Alleys",
    family="Castle",
    skill="skill",
    advice="Nothing matters until you have a space. Find the pile that is cheapest to empty.",
)
def streets_and_alleys(groups: Groups = True) -> sol.Rules:
    """Beleaguered Castle with the aces buried among the rest. About half the deals can be won."""
    lift = sol.Lift.SUPERMOVE if groups else sol.Lift.TOP
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=[7] * 4 + [6] * 4, lift=lift),
        shape=WINGS,
    )
