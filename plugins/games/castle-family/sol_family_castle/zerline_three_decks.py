import sol_solitaire as sol


@sol.game("zerline-three-decks", family="Castle", variant_of="zerline", skill="mostly skill")
def zerline_three_decks() -> sol.Rules:
    """Zerline with three packs, and a reserve that holds six cards."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(
            1,
            sol.Build.anything(),
            layout=sol.Layout.SIDEWAYS,
            sources="t",
            capacity=6,
            start=sol.Start.ANY,
        ),
        sol.Foundations(12, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.KING),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=5, start=sol.Rank.QUEEN),
        pack=sol.pack(3),
        shape="""
            s f1-f12
            wv rv . . . t1-t8
        """,
    )
