import sol_solitaire as sol


@sol.game("indian", family="Forty Thieves", variant_of="forty-thieves", skill="balanced")
def indian() -> sol.Rules:
    """Forty Thieves on piles of three with the lowest card face down, in which a card goes on any
    suit but its own."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=3, face_down=1),
        pack=sol.pack(2),
    )
