import sol_solitaire as sol


@sol.game(
    "circle-nine",
    family="Sir Tommy",
    skill="balanced",
    advice="Keep each pile falling, so that its cards come off in the order in which they are"
    " wanted.",
)
def circle_nine() -> sol.Rules:
    """One foundation goes up and round the ranks in any suit. Each card that cannot go there is
    placed on one of nine piles."""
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
