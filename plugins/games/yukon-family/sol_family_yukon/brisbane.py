import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game("brisbane", family="Yukon", variant_of="queensland", skill="balanced")
def brisbane() -> sol.Rules:
    """Queensland built in any suit."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ANY_SUIT),
            cards=[5, 6, 7, 7, 8, 9, 10],
            face_down=range(7),
            lift=sol.Lift.ANY,
        ),
        shape=SEVEN_COLUMNS,
    )
