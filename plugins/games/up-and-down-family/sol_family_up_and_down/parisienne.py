import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import DealWithWings


@sol.game(
    "parisienne",
    aliases=["La Parisienne", "Parisian", "Isle of Capri"],
    family="Up and down",
    variant_of="grand-duchess",
    skill="mostly luck",
)
def parisienne() -> sol.Rules:
    """Grand Duchess with the aces and kings already home."""
    return sol.Rules(
        sol.Stock(onto="t", gather="r19-r35 r1-r18 t4-t1", redeals=3),
        sol.Reserve(
            35,
            cards=[1] + [0] * 17 + [1] + [0] * 16,
            turns_up=False,
            layout=sol.Layout.GRID,
            columns=9,
        ),
        *aces_and_kings(laid_out=True),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER, layout=sol.Layout.SQUARED),
        DealWithWings(left="r1-r18", right="r19-r35"),
        pack=sol.pack(2),
        shape="""
            s   .   f1  f2  f3  f4  f5  f6  f7  f8  .
            .   .   .   .   t1  t2  t3  t4  .   .   .
            .   r1  r2  r3  r4  r5  r6  r7  r8  r9  .
            .   r10 r11 r12 r13 r14 r15 r16 r17 r18 .
            .   r19 r20 r21 r22 r23 r24 r25 r26 r27 .
            .   r28 r29 r30 r31 r32 r33 r34 r35 .   .
        """,
    )
