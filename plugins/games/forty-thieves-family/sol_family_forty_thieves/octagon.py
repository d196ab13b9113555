import sol_solitaire as sol


@sol.game("octagon", family="Forty Thieves", skill="balanced")
def octagon() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=3),
        sol.Waste(),
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=5, refill="w s"),
        pack=sol.pack(2),
    )
