import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game("moosehide", family="Yukon", variant_of="yukon", skill="mostly skill")
def moosehide() -> sol.Rules:
    """Yukon in which a card goes on any suit but its own."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.OTHER_SUIT),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
