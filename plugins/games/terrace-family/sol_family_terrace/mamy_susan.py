import sol_solitaire as sol


@sol.game("mamy-susan", family="Terrace", variant_of="streets", skill="balanced")
def mamy_susan() -> sol.Rules:
    """Streets with a reserve of six cards that can only go home, in which no card comes back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=6),
        sol.Foundations(8),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, sources="w t"),
        pack=sol.pack(2),
    )
