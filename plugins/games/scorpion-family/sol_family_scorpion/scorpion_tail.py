import sol_solitaire as sol


@sol.game(
    "scorpion-tail",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def scorpion_tail() -> sol.Rules:
    """Scorpion in alternating colours."""
    return sol.Rules(
        sol.Stock(onto="t1 t2 t3"),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=7,
            face_down=[3] * 4 + [0] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
