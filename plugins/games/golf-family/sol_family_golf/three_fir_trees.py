import sol_solitaire as sol
from sol_family_golf.shared import Wrap

# A tree has sixteen cards, in tiers of one and of two by turns.
SINGLES = [first + tier for first in (1, 17, 33) for tier in range(0, 15, 3)]
COVERED_BY = {place: [place + 1, place + 2] for place in SINGLES} | {
    place + side: [place + 3] for place in SINGLES for side in (1, 2)
}


@sol.game(
    "three-fir-trees",
    title="Three Fir-trees",
    family="Golf",
    variant_of="tripeaks",
    skill="balanced",
    presets={"Relaxed Three Fir-trees": {"wrap": True}},
)
def three_fir_trees(wrap: Wrap = False) -> sol.Rules:
    """TriPeaks with two packs and three tall open trees, in which a king is not next to an ace."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=wrap), cards=1, lift=sol.Lift.NONE),
        sol.Tableau(
            48, cards=1, start=sol.Start.NEVER, covered_by=COVERED_BY, layout=sol.Layout.PYRAMID
        ),
        pack=sol.pack(2),
        goal=sol.Goal.CLEAR,
        shape="""
            s  .   t1  .   . .   t17 .   . .   t33 .
            wv t2  t4  t3  . t18 t20 t19 . t34 t36 t35
            .  t5  t7  t6  . t21 t23 t22 . t37 t39 t38
            .  t8  t10 t9  . t24 t26 t25 . t40 t42 t41
            .  t11 t13 t12 . t27 t29 t28 . t43 t45 t44
            .  t14 t16 t15 . t30 t32 t31 . t46 t48 t47
        """,
    )
