import sol_solitaire as sol


@sol.game("eclipse", family="Gypsy", skill="mostly skill")
def eclipse() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
