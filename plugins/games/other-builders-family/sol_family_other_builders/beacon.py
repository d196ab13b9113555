import sol_solitaire as sol


@sol.game("beacon", family="Other builders", variant_of="measure", skill="mostly skill")
def beacon() -> sol.Rules:
    """Measure on open piles of four that are built down, with runs that move and a stock that only
    fills the spaces."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(
            1,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            start=sol.Start.ANY,
            capacity=None,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            cards=4,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
            refill="s",
        ),
    )
