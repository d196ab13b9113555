import sol_solitaire as sol
from sol_family_castle.shared import WINGS
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "citadel",
    aliases=["Under Siege"],
    family="Castle",
    variant_of="beleaguered-castle",
    skill="skill",
    advice="The deal leaves some piles short. Empty those first.",
)
def citadel() -> sol.Rules:
    """Beleaguered Castle with a head start, since cards go home while they are being dealt."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.SUPERMOVE),
        HomeAsDealt("t"),
        shape=WINGS,
    )
