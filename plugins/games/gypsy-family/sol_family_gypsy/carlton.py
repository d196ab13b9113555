import sol_solitaire as sol


@sol.game("carlton", family="Gypsy", variant_of="milligan-harp", skill="mostly skill")
def carlton() -> sol.Rules:
    """Milligan Harp with every pile face up."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=range(1, 9), lift=sol.Lift.RUN
        ),
        pack=sol.pack(2),
    )
