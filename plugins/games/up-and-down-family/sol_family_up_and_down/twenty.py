import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings


@sol.game(
    "twenty",
    family="Up and down",
    variant_of="sly-fox",
    skill="mostly luck",
    advice="Move cards across between the two foundations of a suit before you deal, to take all"
    " that you can.",
)
def twenty() -> sol.Rules:
    """Sly Fox with the choosing taken out: each deal puts one card on every pile."""
    return sol.Rules(
        sol.Stock(onto="t"),
        *aces_and_kings(laid_out=True),
        sol.Tableau(20, cards=1, refill="s", layout=sol.Layout.SQUARED),
        pack=sol.pack(2),
        shape="""
            s   .   f1  f2  f3  f4  f5  f6  f7  f8
            t1  t2  t3  t4  t5  t6  t7  t8  t9  t10
            t11 t12 t13 t14 t15 t16 t17 t18 t19 t20
        """,
    )
