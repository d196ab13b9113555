import sol_solitaire as sol


@sol.game("big-forty", family="Klondike", variant_of="forty-thieves", skill="balanced")
def big_forty() -> sol.Rules:
    """Forty Thieves with one pack, in which runs move together and the short stock may be turned
    without limit."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
    )
