import sol_solitaire as sol


@sol.game("bobby", family="Golf", skill="luck")
def bobby() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Foundations(
            2,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            start=sol.Start.ANY,
            cards=[1, 0],
            capacity=None,
        ),
    )
