import sol_solitaire as sol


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
        shape="""
            t1-t7         . f1
            . . . . . . . . f2
            . . . . . . . . f3
            . . . . . . . . f4
        """,
    )
