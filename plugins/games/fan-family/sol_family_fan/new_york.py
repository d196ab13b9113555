import sol_solitaire as sol


@sol.game(
    "new-york",
    family="Fan",
    variant_of="dover",
    skill="mostly skill",
    advice="Keep one reserve for the ranks that go home last.",
)
def new_york() -> sol.Rules:
    """Dover in alternating colours from a dealt base rank, in which you choose which reserve each
    card of the stock goes to."""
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
        shape="""
            s . . . f1-f8
            wv r1-r3v t1-t8
        """,
    )
