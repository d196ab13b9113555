import sol_solitaire as sol
from sol_family_castle.shared import WINGS, Groups


@sol.game(
    "siegecraft",
    family="Castle",
    variant_of="beleaguered-castle",
    skill="skill",
    advice="Use the cell to win a space, and then empty it again.",
)
def siegecraft(groups: Groups = True) -> sol.Rules:
    """Beleaguered Castle with one free cell, which is enough to make nearly every deal winnable."""
    lift = sol.Lift.SUPERMOVE if groups else sol.Lift.TOP
    return sol.Rules(
        sol.Cells(1),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=6, lift=lift),
        shape="c1" + WINGS,
    )
