import sol_solitaire as sol
from sol_family_up_and_down.words import HomeAfterEachRow, HomeByColumn


@sol.game(
    "rittenhouse",
    family="Up and down",
    skill="balanced",
    advice="The middle pile plays to every foundation, so a space there is worth the most.",
)
def rittenhouse() -> sol.Rules:
    """Cards go home by themselves, but only to the foundation above their pile. Your part is to
    bring them to the right one."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Foundations(4, sol.Build.down(sol.ANY_SUIT), start=sol.Rank.KING),
        sol.Tableau(9, sol.Build.up_or_down(sol.ANY_SUIT)),
        HomeAfterEachRow("t"),
        HomeByColumn("f", middle="t5"),
        pack=sol.pack(2),
        shape="""
            f1  f2  f3  f4  .   f5  f6  f7  f8
            t1  t2  t3  t4  t5  t6  t7  t8  t9
        """,
    )
