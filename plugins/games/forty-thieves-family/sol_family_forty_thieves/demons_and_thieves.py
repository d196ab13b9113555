import sol_solitaire as sol


@sol.game(
    "demons-and-thieves",
    title="Demons and Thieves",
    family="Forty Thieves",
    variant_of="canfield",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def demons_and_thieves() -> sol.Rules:
    """Canfield on the left and Forty Thieves on the right, sharing two packs, eight foundations and
    three passes of the stock."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(4, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        sol.Tableau(5, sol.Build.down(sol.SAME_SUIT), cards=8, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
