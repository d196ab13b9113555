import sol_solitaire as sol


@sol.game("ali-baba", family="Klondike", variant_of="big-forty", skill="balanced")
def ali_baba() -> sol.Rules:
    """Big Forty with the aces already home."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
    )
