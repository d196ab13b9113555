import sol_solitaire as sol


@sol.game("octagon", family="Forty Thieves", variant_of="corona", skill="balanced")
def octagon() -> sol.Rules:
    """Corona on only four piles of five, with the aces already home and four passes of the
    stock."""
    return sol.Rules(
        sol.Stock(redeals=3),
        sol.Waste(),
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=5, refill="w s"),
        pack=sol.pack(2),
    )
