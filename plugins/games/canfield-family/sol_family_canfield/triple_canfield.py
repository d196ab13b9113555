import sol_solitaire as sol


@sol.game("triple-canfield", family="Canfield", variant_of="canfield", skill="balanced")
def triple_canfield() -> sol.Rules:
    """Canfield with three packs, seven piles and a reserve of 26."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Reserve(cards=26),
        sol.Foundations(
            12, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
        ),
        pack=sol.pack(3),
    )
