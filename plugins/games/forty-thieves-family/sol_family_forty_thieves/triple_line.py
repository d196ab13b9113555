import sol_solitaire as sol


@sol.game("triple-line", family="Forty Thieves", variant_of="corona", skill="balanced")
def triple_line() -> sol.Rules:
    """Corona in alternating colours, with runs that move together and a second pass."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(
            12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, lift=sol.Lift.RUN, refill="w s"
        ),
        pack=sol.pack(2),
    )
