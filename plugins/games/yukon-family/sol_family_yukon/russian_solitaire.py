import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game(
    "russian-solitaire",
    aliases=["Russian"],
    family="Yukon",
    skill="balanced",
    advice="Before each move, see which card it will leave on top: that is the only one you can"
    " build on.",
)
def russian_solitaire() -> sol.Rules:
    """Yukon built in suit, and one of the hardest of the well-known games."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
