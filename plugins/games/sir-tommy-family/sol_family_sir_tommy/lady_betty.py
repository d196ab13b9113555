import sol_solitaire as sol


@sol.game("lady-betty", family="Sir Tommy", skill="balanced")
def lady_betty() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(4),
        sol.Tableau(6, sol.Build.anything(), sources="w"),
    )
