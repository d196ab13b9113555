import sol_solitaire as sol


@sol.game("lucky-piles", family="Fan", skill="mostly skill")
def lucky_piles() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.up_or_down(sol.SAME_SUIT), cards=4, start=sol.Rank.KING),
    )
