import sol_solitaire as sol


@sol.game("ten-by-one", title="Ten by One", family="Castle", skill="mostly skill")
def ten_by_one() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Cells(1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT), cards=[6] * 2 + [5] * 8),
    )
