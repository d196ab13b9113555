import sol_solitaire as sol


@sol.game("corner-suite", family="Other builders", variant_of="royal-east", skill="mostly luck")
def corner_suite() -> sol.Rules:
    """Royal East from the aces, on nine piles that start empty and are filled only from the
    waste."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ANY_SUIT), start_sources="w"),
    )
