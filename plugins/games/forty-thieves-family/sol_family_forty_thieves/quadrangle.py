import sol_solitaire as sol


@sol.game("quadrangle", family="Forty Thieves", variant_of="corona", skill="balanced")
def quadrangle() -> sol.Rules:
    """Corona from a dealt base rank, with piles that go round the corner."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=3, refill="w s"),
        pack=sol.pack(2),
    )
