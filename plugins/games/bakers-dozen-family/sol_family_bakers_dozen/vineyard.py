import sol_solitaire as sol


@sol.game("vineyard", family="Baker's Dozen", inventor="Peter Voke", skill="mostly skill")
def vineyard() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[6] * 2 + [5] * 8),
    )
