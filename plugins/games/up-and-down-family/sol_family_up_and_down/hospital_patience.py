import sol_solitaire as sol


@sol.game("hospital-patience", family="Up and down", variant_of="bisley-13", skill="mostly luck")
def hospital_patience() -> sol.Rules:
    """Bisley 13 with no tableau: every card comes from the waste, turned in threes for as long as
    you like."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(4),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
    )
