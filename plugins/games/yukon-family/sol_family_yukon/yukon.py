import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS


@sol.game(
    "yukon",
    family="Yukon",
    skill="mostly skill",
    tags=["popular"],
    advice="Nothing goes on an ace, so send aces home. Then dig for the face-down cards.",
)
def yukon() -> sol.Rules:
    """Klondike with no stock, in which any card moves with all that lies on it."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape=SEVEN_COLUMNS,
    )
