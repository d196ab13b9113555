import sol_solitaire as sol


@sol.game("eclipse", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def eclipse() -> sol.Rules:
    """Gypsy built in suit, on thirteen open piles of four."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
