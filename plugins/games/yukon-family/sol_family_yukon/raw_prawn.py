import sol_solitaire as sol


@sol.game("raw-prawn", family="Yukon", variant_of="australian-patience", skill="balanced")
def raw_prawn() -> sol.Rules:
    """Australian Patience in which any card fills a space, and cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.ANY),
    )
