import sol_solitaire as sol


@sol.game("yukon-cells", family="Yukon", variant_of="yukon", skill="balanced")
def yukon_cells() -> sol.Rules:
    """Yukon with two free cells."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
