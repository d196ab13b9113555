import sol_solitaire as sol


@sol.game("big-york", family="Spider", variant_of="york", skill="skill")
def big_york() -> sol.Rules:
    """York with three packs on fourteen piles."""
    return sol.Rules(
        sol.FinishedRuns(12, sol.Build.down(sol.SAME_SUIT, wrap=True), start=sol.Start.ANY),
        sol.Tableau(
            14,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            cards=[12] + [11] * 12 + [12],
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT, wrap=True),
        ),
        pack=sol.pack(3),
    )
