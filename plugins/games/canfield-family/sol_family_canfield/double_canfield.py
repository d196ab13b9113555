import sol_solitaire as sol


@sol.game("double-canfield", family="Canfield", variant_of="canfield", skill="balanced")
def double_canfield() -> sol.Rules:
    """Canfield with two packs on five piles."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            5,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
        ),
        pack=sol.pack(2),
    )
