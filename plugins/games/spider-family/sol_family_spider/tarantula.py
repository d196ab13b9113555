import sol_solitaire as sol


@sol.game("tarantula", family="Spider", variant_of="spider", skill="mostly skill")
def tarantula() -> sol.Rules:
    """Spider in which a run of one colour moves together."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(8),
        sol.Tableau(
            10,
            sol.Build.down(sol.ANY_SUIT),
            cards=[6, 5, 5, 6, 5, 5, 6, 5, 5, 6],
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SuitRule.SAME_COLOUR),
        ),
        pack=sol.pack(2),
    )
