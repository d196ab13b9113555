import sol_solitaire as sol


@sol.game("express", family="Forty Thieves", variant_of="limited", skill="mostly skill")
def express() -> sol.Rules:
    """Limited with three packs on fourteen piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(14, sol.Build.down(sol.SAME_SUIT), cards=3),
        pack=sol.pack(3),
    )
