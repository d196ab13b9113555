import sol_solitaire as sol


@sol.game("famous-fifty", family="Forty Thieves", skill="mostly skill")
def famous_fifty() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=5),
        pack=sol.pack(2),
    )
