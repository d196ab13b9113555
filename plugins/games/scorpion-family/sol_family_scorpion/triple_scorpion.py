import sol_solitaire as sol


@sol.game(
    "triple-scorpion",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def triple_scorpion() -> sol.Rules:
    """Scorpion with three packs on thirteen piles."""
    return sol.Rules(
        sol.Tableau(
            13,
            sol.Build.down(sol.SAME_SUIT),
            cards=12,
            face_down=[5] * 6 + [0] * 7,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3),
        goal=sol.Goal.RUNS,
    )
