import sol_solitaire as sol


@sol.game("griffon", family="Yukon", variant_of="mississippi", skill="mostly skill")
def griffon() -> sol.Rules:
    """Mississippi with every pile face up."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=range(1, 8), lift=sol.Lift.ANY
        ),
        pack=sol.pack(2),
    )
