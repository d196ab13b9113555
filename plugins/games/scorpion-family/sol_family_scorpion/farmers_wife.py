import sol_solitaire as sol


@sol.game(
    "farmers-wife",
    title="Farmer's Wife",
    family="Scorpion",
    variant_of="three-blind-mice",
    skill="mostly skill",
)
def farmers_wife() -> sol.Rules:
    """Three Blind Mice in alternating colours, in which finished runs leave."""
    return sol.Rules(
        sol.Reserve(2, cards=1, face_down=False),
        sol.FinishedRuns(4, sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=5,
            face_down=[0] * 7 + [3] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
