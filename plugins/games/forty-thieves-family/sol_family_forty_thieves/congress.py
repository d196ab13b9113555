import sol_solitaire as sol


@sol.game("congress", aliases=["President's Cabinet"], family="Forty Thieves", skill="mostly skill")
def congress() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=1, refill="w s"),
        pack=sol.pack(2),
    )
