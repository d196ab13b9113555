import sol_solitaire as sol


@sol.game("mumbai", family="Forty Thieves", skill="mostly skill")
def mumbai() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=3, face_down=1),
        pack=sol.pack(3),
    )
