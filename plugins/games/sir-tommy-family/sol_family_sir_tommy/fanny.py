import sol_solitaire as sol


@sol.game("fanny", family="Sir Tommy", variant_of="frog", skill="balanced")
def fanny() -> sol.Rules:
    """Frog with a reserve of twelve that shows only its top card, and no aces home at the start."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(cards=12),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(5, sol.Build.anything(), sources="w"),
        pack=sol.pack(2),
    )
