import sol_solitaire as sol
from sol_family_castle.shared import WINGS, Groups


@sol.game(
    "stronghold",
    family="Castle",
    variant_of="streets-and-alleys",
    skill="skill",
    advice="Keep the foundations level, so that you still have cards to build on.",
)
def stronghold(groups: Groups = True) -> sol.Rules:
    """Streets and Alleys with one free cell. It shows how much a single cell can do."""
    lift = sol.Lift.SUPERMOVE if groups else sol.Lift.TOP
    return sol.Rules(
        sol.Cells(1),
        sol.Foundations(4),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=[7] * 4 + [6] * 4, lift=lift),
        shape="c1" + WINGS,
    )
