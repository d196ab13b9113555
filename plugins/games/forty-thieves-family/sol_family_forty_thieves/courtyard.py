import sol_solitaire as sol


@sol.game(
    "courtyard",
    family="Forty Thieves",
    variant_of="busy-aces",
    skill="mostly luck",
    advice="A space fills itself from the waste, so open one when a useful card lies just under the"
    " top.",
)
def courtyard() -> sol.Rules:
    """Busy Aces in which runs move together and spaces fill themselves."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN, refill="w s"),
        pack=sol.pack(2),
    )
