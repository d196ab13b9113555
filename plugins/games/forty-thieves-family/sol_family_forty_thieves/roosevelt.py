import sol_solitaire as sol


@sol.game("roosevelt", family="Forty Thieves", variant_of="streets", skill="mostly skill")
def roosevelt() -> sol.Rules:
    """Streets on seven piles in place of ten."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(2),
    )
