import sol_solitaire as sol


@sol.game("circle-nine", family="Sir Tommy", skill="balanced")
def circle_nine() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(
            1, sol.Build.up(sol.ANY_SUIT, wrap=True), start=sol.Start.NEVER, cards=1, capacity=None
        ),
        sol.Tableau(
            9, sol.Build.anything(), cards=1, start=sol.Start.NEVER, sources="w", refill="w s"
        ),
    )
