import sol_solitaire as sol


@sol.game("cascade", family="Forty Thieves", variant_of="streets", skill="balanced")
def cascade() -> sol.Rules:
    """Streets with one pack on seven piles, two free cells, and foundations that alternate in
    colour too."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(2),
        sol.Foundations(4, sol.Build.up(sol.ALTERNATING_COLOURS), lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=5),
    )
