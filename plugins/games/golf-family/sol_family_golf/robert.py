import sol_solitaire as sol


@sol.game("robert", family="Golf", variant_of="black-hole", skill="luck")
def robert() -> sol.Rules:
    """Black Hole with no tableau: every card comes from the waste, in three passes."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Foundations(
            1,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            start=sol.Start.NEVER,
            cards=1,
            capacity=None,
        ),
    )
