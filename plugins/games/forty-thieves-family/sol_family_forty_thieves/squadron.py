import sol_solitaire as sol


@sol.game("squadron", family="Forty Thieves", variant_of="forty-thieves", skill="mostly skill")
def squadron() -> sol.Rules:
    """Forty Thieves with three cells that start full, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(3, cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4),
        pack=sol.pack(2),
    )
