import sol_solitaire as sol
from sol_family_castle.shared import WINGS
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "exiled-kings",
    family="Castle",
    variant_of="citadel",
    skill="skill",
    advice="A king that lies high in a pile can leave only for a space, so make one for it.",
)
def exiled_kings() -> sol.Rules:
    """Citadel in which whole runs move freely, but only a king may fill a space."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        HomeAsDealt("t"),
        shape=WINGS,
    )
