import sol_solitaire as sol


@sol.game(
    "mount-olympus",
    family="Picture",
    skill="balanced",
    advice="Empty as many piles as you can before a deal. Each brings a card that covers nothing.",
)
def mount_olympus() -> sol.Rules:
    """Everything goes in twos: odd cards up to the kings, even cards up to the queens, and runs
    down on nine piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, sol.Build.up(sol.SAME_SUIT, step=2), laid_out=True, capacity=7),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, step=2), start=sol.Rank.TWO, laid_out=True, capacity=6
        ),
        sol.Tableau(
            9, sol.Build.down(sol.SAME_SUIT, step=2), cards=1, lift=sol.Lift.RUN, refill="s"
        ),
        pack=sol.pack(2),
        shape="""
            s   f1  f2  f3  f4  f5  f6  f7  f8
            .   f9  f10 f11 f12 f13 f14 f15 f16
            t1  t2  t3  t4  t5  t6  t7  t8  t9
        """,
    )
