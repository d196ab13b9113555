import sol_solitaire as sol


@sol.game("arabella", family="Klondike", inventor="Thomas Warfield", skill="balanced")
def arabella() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            13,
            sol.Build.down(sol.ANY_SUIT),
            cards=range(1, 14),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3),
    )
