import sol_solitaire as sol


@sol.game("measure", family="Sir Tommy", variant_of="circle-nine", skill="mostly skill")
def measure() -> sol.Rules:
    """Circle Nine on eight piles, in which you choose the card that starts the foundation."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(
            1, sol.Build.up(sol.ANY_SUIT, wrap=True), start=sol.Start.ANY, capacity=None
        ),
        sol.Tableau(
            8, sol.Build.anything(), cards=1, start=sol.Start.NEVER, sources="w", refill="w s"
        ),
    )
