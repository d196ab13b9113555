import sol_solitaire as sol


@sol.game(
    "rushdike",
    family="Yukon",
    variant_of="russian-solitaire",
    inventor="Randy Rasa",
    skill="balanced",
)
def rushdike() -> sol.Rules:
    """Russian Solitaire from Klondike's staircase, with the rest of the pack dealt on it in
    rows."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
