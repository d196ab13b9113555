import sol_solitaire as sol


@sol.game(
    "lady-betty",
    family="Sir Tommy",
    variant_of="sir-tommy",
    skill="balanced",
    advice="Never put a card on a lower one of its own suit if there is any other place.",
)
def lady_betty() -> sol.Rules:
    """Sir Tommy on six piles, with foundations that are built in suit."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(4),
        sol.Tableau(6, sol.Build.anything(), sources="w"),
    )
