import sol_solitaire as sol


@sol.game("rachel", family="Spider", skill="mostly skill")
def rachel() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.FinishedRuns(4),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
    )
