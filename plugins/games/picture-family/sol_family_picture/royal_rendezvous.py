import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "royal-rendezvous",
    aliases=["Royal Appointment"],
    family="Picture",
    skill="mostly luck",
    advice="A card on one foundation can cross to another, which makes room for its twin.",
)
def royal_rendezvous() -> sol.Rules:
    """One pack goes home in ones and the other in twos, with four kings set apart, so that the
    royal couples meet at the end."""
    by_twos = sol.Build.up(sol.SAME_SUIT, step=2)
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(4, by_twos, laid_out=True, lift=sol.Lift.TOP, crossing=True, capacity=6),
        sol.Foundations(
            4,
            by_twos,
            start=sol.Rank.TWO,
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            capacity=6,
        ),
        sol.Foundations(4, None, start=sol.Rank.KING, lift=sol.Lift.TOP, crossing=True, capacity=1),
        sol.Tableau(
            16, cards=1, start=sol.Start.NEVER, refill="w s", layout=sol.Layout.GRID, columns=8
        ),
        *map(OnePerSuit, ["f1-f4", "f5-f8", "f9-f12", "f13-f16"]),
        pack=sol.pack(2),
        shape="""
            s   .   f13 f14 f1  f2  f3  f4  f15 f16
            w   .   f9  f10 f5  f6  f7  f8  f11 f12
            .   .   t1  t2  t3  t4  t5  t6  t7  t8
            .   .   t9  t10 t11 t12 t13 t14 t15 t16
        """,
    )
