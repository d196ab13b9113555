import sol_solitaire as sol


@sol.game("bim-bom", family="Yukon", skill="balanced")
def bim_bom() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.ANY),
        pack=sol.pack(2),
    )
