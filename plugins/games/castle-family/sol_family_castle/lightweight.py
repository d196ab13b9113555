import sol_solitaire as sol


@sol.game("lightweight", family="Castle", skill="mostly skill")
def lightweight() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(8, laid_out=True),
        sol.Tableau(
            12, sol.Build.down(sol.ANY_SUIT), cards=8, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )
