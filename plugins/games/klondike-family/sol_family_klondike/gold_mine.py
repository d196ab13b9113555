import sol_solitaire as sol


@sol.game(
    "gold-mine",
    family="Klondike",
    variant_of="klondike",
    skill="mostly luck",
    advice="Spend your spaces on high cards, which can carry long runs.",
)
def gold_mine() -> sol.Rules:
    """Klondike from an empty table, in one pass by threes. The seven spaces are all your
    capital."""
    return sol.Rules(
        sol.Stock(turn=3),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), lift=sol.Lift.RUN),
    )
