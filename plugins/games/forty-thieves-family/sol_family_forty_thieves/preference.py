import sol_solitaire as sol


@sol.game("preference", family="Forty Thieves", variant_of="fortunes-favor", skill="luck")
def preference() -> sol.Rules:
    """Fortune's Favor on eight piles in place of twelve."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=1, refill="w"),
    )
