import sol_solitaire as sol


@sol.game(
    "contradance",
    aliases=["Cotillion"],
    family="Picture",
    variant_of="captive-queens",
    skill="luck",
)
def contradance() -> sol.Rules:
    """Captive Queens with two packs and two passes, in which the sixes go on up to the queens."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(cards=1),
        sol.Foundations(
            8,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            start=sol.Rank.FIVE,
            laid_out=True,
            capacity=6,
        ),
        sol.Foundations(8, start=sol.Rank.SIX, laid_out=True, capacity=7),
        pack=sol.pack(2),
        shape="""
            f1  f2  f3  f4  f5  f6  f7  f8
            f9  f10 f11 f12 f13 f14 f15 f16
            .   .   .   s   w   .   .   .
        """,
    )
