import sol_solitaire as sol


@sol.game("raw-prawn", family="Yukon", skill="balanced")
def raw_prawn() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.ANY),
    )
