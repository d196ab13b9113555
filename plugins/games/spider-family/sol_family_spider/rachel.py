import sol_solitaire as sol


@sol.game("rachel", family="Spider", variant_of="baby-spiderette", skill="mostly skill")
def rachel() -> sol.Rules:
    """Baby Spiderette from one row of six cards, with the stock turned a card at a time onto a
    waste."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.FinishedRuns(4),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
    )
