import sol_solitaire as sol


@sol.game(
    "applegate",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def applegate() -> sol.Rules:
    """Scorpion with three open reserve cards, in which a king may rest on its ace."""
    return sol.Rules(
        sol.Reserve(3, cards=1),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            cards=7,
            face_down=[0] + [2] * 6,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
