import sol_solitaire as sol


@sol.game("bobby", family="Golf", variant_of="robert", skill="luck")
def bobby() -> sol.Rules:
    """Robert with a second foundation, which you start with any card."""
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
