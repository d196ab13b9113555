import sol_solitaire as sol


@sol.game("mumbai", family="Forty Thieves", variant_of="indian", skill="mostly skill")
def mumbai() -> sol.Rules:
    """Indian with three packs on thirteen piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=3, face_down=1),
        pack=sol.pack(3),
    )
