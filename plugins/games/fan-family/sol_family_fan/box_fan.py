import sol_solitaire as sol


@sol.game("box-fan", family="Fan", skill="mostly skill")
def box_fan() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(16, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, start=sol.Rank.KING),
    )
