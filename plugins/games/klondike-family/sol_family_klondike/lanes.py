import sol_solitaire as sol


@sol.game("lanes", family="Klondike", variant_of="blind-alleys", skill="balanced")
def lanes() -> sol.Rules:
    """Blind Alleys laid face up, in which cards move one at a time and never come back."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3),
    )
