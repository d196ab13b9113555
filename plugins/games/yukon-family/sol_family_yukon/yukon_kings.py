import sol_solitaire as sol


@sol.game("yukon-kings", family="Yukon", variant_of="yukon", skill="balanced")
def yukon_kings() -> sol.Rules:
    """Yukon with no foundations, so that four runs from king to ace must be made in the tableau."""
    return sol.Rules(
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
