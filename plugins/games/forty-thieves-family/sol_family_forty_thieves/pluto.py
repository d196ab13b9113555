import sol_solitaire as sol


@sol.game("pluto", family="Forty Thieves", variant_of="busy-aces", skill="balanced")
def pluto() -> sol.Rules:
    """Busy Aces with foundations that start from the twos, and piles that go round the corner."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.TWO, lift=sol.Lift.TOP
        ),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1),
        pack=sol.pack(2),
    )
