import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import RefillFromNearest


@sol.game(
    "heads-and-tails",
    title="Heads and Tails",
    aliases=["Regiment"],
    family="Up and down",
    skill="mostly skill",
    advice="A run can be turned round by moving it card by card to the other row.",
)
def heads_and_tails() -> sol.Rules:
    """One row of piles is built up and the other down, and every space draws a card from the hidden
    packets between them."""
    return sol.Rules(
        sol.Reserve(8, cards=11, turns_up=False, lift=sol.Lift.NONE),
        *aces_and_kings(),
        sol.Tableau(8, sol.Build.up(sol.SAME_SUIT), cards=1),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=1),
        RefillFromNearest("t"),
        pack=sol.pack(2),
        shape="""
            f1  .   t1  t2  t3  t4  t5  t6  t7  t8  .   f5
            f2  .   r1  r2  r3  r4  r5  r6  r7  r8  .   f6
            f3  .   t9  t10 t11 t12 t13 t14 t15 t16 .   f7
            f4  .   .   .   .   .   .   .   .   .   .   f8
        """,
    )
