import sol_solitaire as sol


@sol.game("tuxedo", family="FreeCell", variant_of="penguin", skill="mostly skill")
def tuxedo() -> sol.Rules:
    """Penguin with ordinary foundations from the aces, and any card for a space."""
    return sol.Rules(
        sol.Cells(7),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            cards=[8, 7, 7, 8, 7, 7, 8],
            lift=sol.Lift.RUN,
        ),
    )
