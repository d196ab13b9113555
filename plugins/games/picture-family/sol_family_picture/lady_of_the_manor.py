import sol_solitaire as sol
from sol_solitaire.vocabulary import SortOnto


@sol.game(
    "lady-of-the-manor",
    title="Lady of the Manor",
    aliases=["La Chatelaine", "Vassal"],
    family="Picture",
    skill="balanced",
    advice="Use the arch only to bridge to a card on the four piles, and keep the foundations at"
    " different ranks.",
)
def lady_of_the_manor() -> sol.Rules:
    """Archway with its four piles face down, and with foundations that all go up and ignore
    suits."""
    return sol.Rules(
        sol.Reserve(12, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(4, cards=12, face_down=True, start=sol.Start.NEVER),
        SortOnto("r", "2 3 4 5 6 7 8 9 10 J Q K"),
        pack=sol.pack(2),
        shape="""
            r3  r4  r5  r6  r7  r8  r9  r10
            r2  .   t1  t2  t3  t4  .   r11
            r1  .   .   .   .   .   .   r12
            f1  f2  f3  f4  f5  f6  f7  f8
        """,
    )
