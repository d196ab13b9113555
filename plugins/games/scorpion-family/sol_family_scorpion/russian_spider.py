import sol_solitaire as sol


@sol.game(
    "russian-spider",
    aliases=["Ukrainian Solitaire"],
    family="Scorpion",
    variant_of="russian-solitaire",
    skill="balanced",
)
def russian_spider() -> sol.Rules:
    """Russian Solitaire in which nothing goes home but a whole suit, from king to ace."""
    return sol.Rules(
        sol.FinishedRuns(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
