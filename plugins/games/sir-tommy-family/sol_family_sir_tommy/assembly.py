import sol_solitaire as sol


@sol.game("assembly", family="Sir Tommy", skill="balanced")
def assembly() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ANY_SUIT), cards=1, start_sources="w"),
    )
