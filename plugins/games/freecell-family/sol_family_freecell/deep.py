import sol_solitaire as sol


@sol.game("deep", family="FreeCell", skill="mostly skill")
def deep() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Cells(8),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=13, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
