import sol_solitaire as sol


@sol.game(
    "russian-point", family="Yukon", variant_of="rushdike", inventor="Randy Rasa", skill="balanced"
)
def russian_point() -> sol.Rules:
    """Rushdike on piles that rise to a point in the middle."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[1, 3, 5, 7, 5, 3, 1],
            face_down=True,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
