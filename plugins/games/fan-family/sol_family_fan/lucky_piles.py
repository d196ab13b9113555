import sol_solitaire as sol


@sol.game("lucky-piles", family="Fan", variant_of="fan", skill="mostly skill")
def lucky_piles() -> sol.Rules:
    """Fan on thirteen piles of four, built up as well as down."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.up_or_down(sol.SAME_SUIT), cards=4, start=sol.Rank.KING),
    )
