import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


@sol.game("phoenix", family="Raglan", variant_of="arizona", skill="mostly skill")
def phoenix() -> sol.Rules:
    """Arizona built in alternating colours."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=6, lift=sol.Lift.RUN),
        shape=beside_sixteen(6),
    )
