import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game("roslin", aliases=["Roslyn"], family="Yukon", variant_of="yukon", skill="mostly skill")
def roslin() -> sol.Rules:
    """Yukon built up as well as down."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.up_or_down(sol.ALTERNATING_COLOURS),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
