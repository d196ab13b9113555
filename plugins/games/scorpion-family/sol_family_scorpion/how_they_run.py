import sol_solitaire as sol


@sol.game(
    "how-they-run",
    family="Scorpion",
    variant_of="three-blind-mice",
    inventor="Erik den Hollander",
    skill="mostly skill",
)
def how_they_run() -> sol.Rules:
    """Three Blind Mice in which the two spare cards lie in cells that can be used again, and
    finished runs leave."""
    return sol.Rules(
        sol.Cells(2, cards=1),
        sol.FinishedRuns(4),
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT),
            cards=5,
            face_down=[0] * 7 + [3] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
