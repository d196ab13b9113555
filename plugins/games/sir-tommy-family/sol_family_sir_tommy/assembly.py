import sol_solitaire as sol


@sol.game("assembly", family="Sir Tommy", variant_of="sir-tommy", skill="balanced")
def assembly() -> sol.Rules:
    """Sir Tommy with a waste, in which the piles are built down and cards may move between them."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ANY_SUIT), cards=1, start_sources="w"),
    )
