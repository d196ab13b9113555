import sol_solitaire as sol


@sol.game(
    "wasatch",
    family="Golf",
    variant_of="robert",
    inventor="Gordon Bower",
    skill="mostly luck",
    advice="Each card that you take changes which come up in the next pass, so you need not take"
    " them all.",
)
def wasatch() -> sol.Rules:
    """Robert turned in threes, with no limit on redeals."""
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
