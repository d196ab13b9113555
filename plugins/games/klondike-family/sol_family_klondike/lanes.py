import sol_solitaire as sol


@sol.game("lanes", family="Klondike", skill="balanced")
def lanes() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3),
    )
