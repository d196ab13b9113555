import sol_solitaire as sol


@sol.game(
    "captive-queens",
    aliases=["Quadrille", "La Francaise", "Partners"],
    family="Picture",
    skill="luck",
    advice="Play every card that fits. With one pack, nothing is gained by waiting.",
)
def captive_queens() -> sol.Rules:
    """Fives go down and sixes go up round the four queens, straight from the waste, in three
    passes."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(cards=1),
        sol.Foundations(
            4, sol.Build.down(sol.SAME_SUIT, wrap=True), start=sol.Rank.FIVE, capacity=6
        ),
        sol.Foundations(4, start=sol.Rank.SIX, capacity=6),
        sol.Foundations(4, None, start=sol.Rank.QUEEN, capacity=1),
        shape="""
            s  .  f1  f5  f2  .
            wv .  .   f9  .   .
            .  f8 f12 .   f10 f6
            .  .  .   f11 .   .
            .  .  f4  f7  f3  .
        """,
    )
