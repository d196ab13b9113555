import sol_solitaire as sol


@sol.game("marie-rose", family="Forty Thieves", variant_of="sixty-thieves", skill="mostly skill")
def marie_rose() -> sol.Rules:
    """Sixty Thieves in which runs move together."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.RUN),
        pack=sol.pack(3),
    )
