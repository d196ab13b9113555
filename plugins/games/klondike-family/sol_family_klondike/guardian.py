import sol_solitaire as sol

COVERED_BY = {n: (n + 3, n + 4) for n in range(1, 4)} | {n: (n + 4, n + 5) for n in range(4, 8)}


@sol.game(
    "guardian",
    family="Klondike",
    variant_of="interlock",
    skill="balanced",
    advice="Only the top three places can be filled again, so dig towards them from one side.",
)
def guardian() -> sol.Rules:
    """Interlock on twelve cards, with the covered ones face down and the stock turned in threes."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(cards=3),
        sol.Foundations(4),
        sol.Tableau(
            3,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            face_down=True,
            lift=sol.Lift.RUN,
            covered_by=COVERED_BY,
        ),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
            covered_by=COVERED_BY,
        ),
        shape="""
            s w . f1-f4
            t1-t3
            t4-t7
            t8-t12
        """,
    )
