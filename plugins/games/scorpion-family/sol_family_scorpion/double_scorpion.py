import sol_solitaire as sol


@sol.game(
    "double-scorpion",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def double_scorpion() -> sol.Rules:
    """Scorpion with two packs on ten piles."""
    return sol.Rules(
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT),
            cards=[11] * 4 + [10] * 6,
            face_down=[4] * 5 + [0] * 5,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
        goal=sol.Goal.RUNS,
    )
