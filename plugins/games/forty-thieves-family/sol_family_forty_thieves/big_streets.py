import sol_solitaire as sol


@sol.game("big-streets", family="Forty Thieves", skill="mostly skill")
def big_streets() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(3),
    )
