import sol_solitaire as sol


@sol.game("robert", family="Golf", skill="luck")
def robert() -> sol.Rules:
    """A game."""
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
