import sol_solitaire as sol


@sol.game("wasatch", family="Golf", inventor="Gordon Bower", skill="mostly luck")
def wasatch() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(
            1,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            start=sol.Start.NEVER,
            cards=1,
            capacity=None,
        ),
    )
