import sol_solitaire as sol


@sol.game(
    "napoleons-folly",
    title="Napoleon's Folly",
    family="Forty Thieves",
    variant_of="indian",
    skill="mostly skill",
)
def napoleons_folly() -> sol.Rules:
    """Indian on open piles of four."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=4),
        pack=sol.pack(2),
    )
