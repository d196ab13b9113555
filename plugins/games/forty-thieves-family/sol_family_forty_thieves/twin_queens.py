import sol_solitaire as sol


@sol.game("twin-queens", family="Forty Thieves", variant_of="congress", skill="mostly skill")
def twin_queens() -> sol.Rules:
    """Congress built in suit, with foundations from the kings and a second pass."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.KING, lift=sol.Lift.TOP
        ),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=1, refill="w s"),
        pack=sol.pack(2),
    )
