import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game(
    "odessa",
    family="Yukon",
    variant_of="russian-solitaire",
    skill="balanced",
    advice="The two outer piles are the shortest way to a space.",
)
def odessa() -> sol.Rules:
    """Russian Solitaire with the hidden cards spread evenly, so that every pile is worth
    opening."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[6, 8, 8, 8, 8, 8, 6],
            face_down=3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
