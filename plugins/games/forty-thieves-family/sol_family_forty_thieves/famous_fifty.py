import sol_solitaire as sol


@sol.game("famous-fifty", family="Forty Thieves", variant_of="forty-thieves", skill="mostly skill")
def famous_fifty() -> sol.Rules:
    """Forty Thieves on piles of five, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=5),
        pack=sol.pack(2),
    )
