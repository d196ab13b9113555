import sol_solitaire as sol


@sol.game("express", family="Forty Thieves", skill="mostly skill")
def express() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(14, sol.Build.down(sol.SAME_SUIT), cards=3),
        pack=sol.pack(3),
    )
