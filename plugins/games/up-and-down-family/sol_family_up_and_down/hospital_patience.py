import sol_solitaire as sol


@sol.game("hospital-patience", family="Up and down", skill="mostly luck")
def hospital_patience() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(4),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
    )
