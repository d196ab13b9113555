import sol_solitaire as sol


@sol.game("gotham", family="Fan", variant_of="new-york", skill="balanced")
def gotham() -> sol.Rules:
    """New York on piles of three that ignore suits, in which runs move together."""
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
            8,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            cards=3,
            lift=sol.Lift.RUN,
            start_sources="w r",
        ),
        pack=sol.pack(2),
        shape="""
            s . . . f1-f8
            wv r1-r3v t1-t8
        """,
    )
