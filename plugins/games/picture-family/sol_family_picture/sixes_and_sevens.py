import sol_solitaire as sol


@sol.game(
    "sixes-and-sevens",
    title="Sixes and Sevens",
    family="Picture",
    skill="mostly luck",
    advice="Keep the cells for middling cards. Aces and kings would sit there to the end.",
)
def sixes_and_sevens() -> sol.Rules:
    """Sevens go up and sixes go down in one pass of the stock, with nine cells to hold the cards
    that come too early."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Cells(9, cards=1),
        sol.Foundations(8, start=sol.Rank.SEVEN, laid_out=True, lift=sol.Lift.TOP, capacity=7),
        sol.Foundations(
            8,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.SIX,
            laid_out=True,
            lift=sol.Lift.TOP,
            capacity=6,
        ),
        pack=sol.pack(2),
        shape="""
            f1  f2  f3  f4  .   c1  c2  c3
            f5  f6  f7  f8  .   c4  c5  c6
            f9  f10 f11 f12 .   c7  c8  c9
            f13 f14 f15 f16 .   s   w   .
        """,
    )
