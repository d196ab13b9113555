import sol_solitaire as sol


@sol.game("yeast-dough", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def yeast_dough() -> sol.Rules:
    """Gypsy with every pile face up."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
