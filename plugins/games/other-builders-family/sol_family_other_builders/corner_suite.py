import sol_solitaire as sol


@sol.game("corner-suite", family="Other builders", skill="mostly luck")
def corner_suite() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ANY_SUIT), start_sources="w"),
    )
