import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "royal-cotillion",
    aliases=["Lords and Ladies"],
    family="Picture",
    skill="mostly luck",
    advice="Save a move from the right wing until the waste shows a card that you want to keep.",
)
def royal_cotillion() -> sol.Rules:
    """The foundations go up in twos. They are fed from sixteen cards that are replaced as they go,
    and from twelve that are not."""
    by_twos = sol.Build.up(sol.SAME_SUIT, step=2, wrap=True)
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Reserve(16, cards=1, face_down=False, refill="w", layout=sol.Layout.GRID, columns=4),
        sol.Foundations(4, by_twos, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(4, by_twos, start=sol.Rank.TWO, lift=sol.Lift.TOP, crossing=True),
        sol.Tableau(4, cards=3, start=sol.Start.NEVER),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
        shape="""
            t1  t2  t3  t4  .   f1  f5  .   r1  r2  r3  r4
            .   .   .   .   .   f2  f6  .   r5  r6  r7  r8
            .   .   .   .   .   f3  f7  .   r9  r10 r11 r12
            .   s   w   .   .   f4  f8  .   r13 r14 r15 r16
        """,
    )
