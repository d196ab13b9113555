import sol_solitaire as sol


@sol.game("cassim", family="Klondike", variant_of="ali-baba", skill="balanced")
def cassim() -> sol.Rules:
    """Ali Baba on seven piles, which leaves twenty cards in the stock."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
    )
