import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("stonewall", family="Raglan", variant_of="flower-garden", skill="mostly luck")
def stonewall() -> sol.Rules:
    """Flower Garden built in alternating colours, with runs that move and every other row face
    down."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=6, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3, 5]),
        shape=beside_sixteen(6),
    )
