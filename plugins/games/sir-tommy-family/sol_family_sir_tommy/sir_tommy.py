import sol_solitaire as sol


@sol.game(
    "sir-tommy",
    aliases=["Numerica", "Old Patience", "Try Again"],
    family="Sir Tommy",
    skill="balanced",
    advice="Keep one pile for kings and queens, and try to lay each card on a higher one.",
)
def sir_tommy() -> sol.Rules:
    """Perhaps the oldest patience of all. Place each card on one of four piles, from which it can
    only go home."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(4, sol.Build.anything(), sources="w"),
    )
