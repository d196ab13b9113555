import sol_solitaire as sol


@sol.game("acme", family="Canfield", skill="balanced")
def acme() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=1, refill="r"),
    )
