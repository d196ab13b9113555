import sol_solitaire as sol


@sol.game("mamy-susan", family="Terrace", skill="balanced")
def mamy_susan() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=6),
        sol.Foundations(8),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, sources="w t"),
        pack=sol.pack(2),
    )
