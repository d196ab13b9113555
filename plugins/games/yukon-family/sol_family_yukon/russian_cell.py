import sol_solitaire as sol


@sol.game(
    "russian-cell",
    aliases=["Finnish Solitaire"],
    family="Yukon",
    variant_of="russian-solitaire",
    skill="balanced",
)
def russian_cell() -> sol.Rules:
    """Russian Solitaire with two free cells."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
