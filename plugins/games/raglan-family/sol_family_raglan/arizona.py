import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


@sol.game(
    "arizona",
    family="Raglan",
    variant_of="flower-garden",
    skill="mostly skill",
    advice="Leave cards in the reserve for as long as you can: there they block nothing.",
)
def arizona() -> sol.Rules:
    """Flower Garden in which runs move together."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.RUN),
        shape=beside_sixteen(6),
    )
