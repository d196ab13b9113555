import sol_solitaire as sol


@sol.game("grandee", family="Other builders", variant_of="blockade", skill="balanced")
def grandee() -> sol.Rules:
    """Blockade on fourteen piles, moved one card at a time, in which you fill the spaces
    yourself."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(14, sol.Build.down(sol.SAME_SUIT), cards=1),
        pack=sol.pack(2),
    )
