import sol_solitaire as sol


@sol.game("lady-palk", family="Forty Thieves", skill="balanced")
def lady_palk() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
