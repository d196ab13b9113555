import sol_solitaire as sol


@sol.game("york", family="Spider", variant_of="mrs-mop", skill="skill")
def york() -> sol.Rules:
    """Mrs. Mop on twelve piles, in which a king goes on an ace and a run may start at any rank."""
    return sol.Rules(
        sol.FinishedRuns(8, sol.Build.down(sol.SAME_SUIT, wrap=True), start=sol.Start.ANY),
        sol.Tableau(
            12,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            cards=[8] * 2 + [9] * 8 + [8] * 2,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT, wrap=True),
        ),
        pack=sol.pack(2),
    )
