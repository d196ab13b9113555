import sol_solitaire as sol


@sol.game("voracious", family="Other builders", variant_of="courtyard", skill="balanced")
def voracious() -> sol.Rules:
    """Courtyard in which cards move one at a time, and may come back from the foundations."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.SAME_SUIT), cards=1, start=sol.Start.NEVER, refill="w s"
        ),
        pack=sol.pack(2),
    )
