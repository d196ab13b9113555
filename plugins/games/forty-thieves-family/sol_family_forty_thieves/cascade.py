import sol_solitaire as sol


@sol.game("cascade", family="Forty Thieves", skill="balanced")
def cascade() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(2),
        sol.Foundations(4, sol.Build.up(sol.ALTERNATING_COLOURS), lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=5),
    )
