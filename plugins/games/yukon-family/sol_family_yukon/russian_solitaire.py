import sol_solitaire as sol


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
        shape="""
            t1-t7         . f1
            . . . . . . . . f2
            . . . . . . . . f3
            . . . . . . . . f4
        """,
    )
