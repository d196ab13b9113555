import sol_solitaire as sol


@sol.game("outback-patience", family="Yukon", skill="balanced")
def outback_patience() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.SAME_SUIT), cards=7, lift=sol.Lift.ANY, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )
