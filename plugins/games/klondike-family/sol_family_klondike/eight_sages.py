import sol_solitaire as sol


@sol.game("eight-sages", family="Klondike", skill="mostly luck")
def eight_sages() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, sources="w"),
        pack=sol.pack(2),
    )
