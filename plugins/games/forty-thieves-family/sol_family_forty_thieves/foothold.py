import sol_solitaire as sol


@sol.game("foothold", family="Forty Thieves", variant_of="streets", skill="mostly skill")
def foothold() -> sol.Rules:
    """Streets on eight piles of five, built up as well as down."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.up_or_down(sol.ALTERNATING_COLOURS), cards=5),
        pack=sol.pack(2),
    )
