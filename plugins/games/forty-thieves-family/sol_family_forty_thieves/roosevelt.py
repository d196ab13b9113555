import sol_solitaire as sol


@sol.game("roosevelt", family="Forty Thieves", skill="mostly skill")
def roosevelt() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(2),
    )
