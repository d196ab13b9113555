import sol_solitaire as sol
from sol_family_auld_lang_syne.words import FollowIndicators


@sol.game(
    "interregnum",
    family="Auld Lang Syne",
    skill="balanced",
    advice="Keep the foundations at different ranks, and look under a card before you choose"
    " between two.",
)
def interregnum() -> sol.Rules:
    """Auld Lang Syne with two packs, in which each foundation starts just above a dealt card and
    ends with that card."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(8, cards=1, face_down=False),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT, wrap=True)),
        sol.Tableau(8, cards=1, start=sol.Start.NEVER),
        FollowIndicators("f"),
        pack=sol.pack(2),
        shape="""
            .   .   r1  r2  r3  r4  r5  r6  r7  r8
            .   .   f1  f2  f3  f4  f5  f6  f7  f8
            s   .   t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )
