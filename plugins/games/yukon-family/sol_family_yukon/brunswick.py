import sol_solitaire as sol


@sol.game("brunswick", family="Yukon", variant_of="lexington-harp", skill="balanced")
def brunswick() -> sol.Rules:
    """Lexington Harp with every pile face up."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=range(1, 9), lift=sol.Lift.ANY
        ),
        pack=sol.pack(2),
    )
