import sol_solitaire as sol


@sol.game("big-courtyard", family="Forty Thieves", variant_of="courtyard", skill="balanced")
def big_courtyard() -> sol.Rules:
    """Courtyard with three packs, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN, refill="w s"),
        pack=sol.pack(3),
    )
