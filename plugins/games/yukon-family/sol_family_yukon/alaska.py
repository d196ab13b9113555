import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game("alaska", family="Yukon", variant_of="russian-solitaire", skill="balanced")
def alaska() -> sol.Rules:
    """Russian Solitaire built up as well as down."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.up_or_down(sol.SAME_SUIT),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
