import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


@sol.game("wildflower", family="Raglan", variant_of="arizona", skill="mostly skill")
def wildflower() -> sol.Rules:
    """Arizona in which only runs of one suit move together."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            6,
            sol.Build.down(sol.ANY_SUIT),
            cards=6,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        shape=beside_sixteen(6),
    )
