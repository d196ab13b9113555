import sol_solitaire as sol


@sol.game(
    "scorpion-head",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def scorpion_head() -> sol.Rules:
    """Scorpion with four free cells and no stock."""
    return sol.Rules(
        sol.Cells(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[8] * 3 + [7] * 4,
            face_down=[0] * 3 + [4] * 4,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
