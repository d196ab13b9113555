import sol_solitaire as sol


@sol.game("midshipman", family="Forty Thieves", variant_of="indian", skill="balanced")
def midshipman() -> sol.Rules:
    """Indian on nine piles of four, with two cards of each face down."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=4, face_down=2),
        pack=sol.pack(2),
    )
