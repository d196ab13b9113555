import sol_solitaire as sol


@sol.game("indian", family="Forty Thieves", skill="balanced")
def indian() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=3, face_down=1),
        pack=sol.pack(2),
    )
