import sol_solitaire as sol


@sol.game(
    "three-blind-mice",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def three_blind_mice() -> sol.Rules:
    """Scorpion on ten short piles, with two open reserve cards."""
    return sol.Rules(
        sol.Reserve(2, cards=1),
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT),
            cards=5,
            face_down=[0] * 7 + [3] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
