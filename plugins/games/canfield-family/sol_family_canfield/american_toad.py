import sol_solitaire as sol


@sol.game(
    "american-toad",
    aliases=["The Toad"],
    family="Canfield",
    variant_of="canfield",
    skill="balanced",
    advice="Use the first pass to empty the reserve, and the spaces that it leaves in the second.",
)
def american_toad() -> sol.Rules:
    """Canfield with two packs, built in suit."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Reserve(cards=20),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
            start_sources="w",
        ),
        pack=sol.pack(2),
        shape="""
            s  . f1-f8
            wv r t1-t8
        """,
    )
