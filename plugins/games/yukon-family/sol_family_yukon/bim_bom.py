import sol_solitaire as sol


@sol.game("bim-bom", family="Yukon", variant_of="outback-patience", skill="balanced")
def bim_bom() -> sol.Rules:
    """Outback Patience on piles of five, in which any card fills a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.ANY),
        pack=sol.pack(2),
    )
