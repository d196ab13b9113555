import sol_solitaire as sol


@sol.game("zerline", family="Castle", variant_of="diplomat", skill="mostly skill")
def zerline() -> sol.Rules:
    """Diplomat on piles of five, with foundations from the kings, spaces for the queens, and a
    reserve that holds four cards."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(
            1,
            sol.Build.anything(),
            layout=sol.Layout.SIDEWAYS,
            sources="t",
            capacity=4,
            start=sol.Start.ANY,
        ),
        sol.Foundations(8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.KING),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=5, start=sol.Rank.QUEEN),
        pack=sol.pack(2),
        shape="""
            s . . f1-f8
            wv rv . t1-t8
        """,
    )
