import sol_solitaire as sol


@sol.game("new-york", family="Fan", skill="mostly skill")
def new_york() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(
            3, sol.Build.anything(), layout=sol.Layout.SIDEWAYS, sources="w", start=sol.Start.ANY
        ),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True), cards=1, start_sources="w r"
        ),
        pack=sol.pack(2),
    )
