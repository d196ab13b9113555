import sol_solitaire as sol


@sol.game("selective-castle", family="Castle", skill="mostly skill")
def selective_castle() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=[7] * 4 + [6] * 4, lift=sol.Lift.RUN
        ),
    )
