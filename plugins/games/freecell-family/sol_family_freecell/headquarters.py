import sol_solitaire as sol


@sol.game("headquarters", family="FreeCell", skill="mostly skill")
def headquarters() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Depot(6, lift=sol.Lift.ANY),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=13,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
        ),
        pack=sol.pack(2),
    )
