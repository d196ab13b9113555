import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game("queensland", family="Yukon", variant_of="russian-solitaire", skill="balanced")
def queensland() -> sol.Rules:
    """Russian Solitaire with its face-up cards spread more evenly, and any card for a space."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[5, 6, 7, 7, 8, 9, 10],
            face_down=range(7),
            lift=sol.Lift.ANY,
        ),
        shape=SEVEN_COLUMNS,
    )
