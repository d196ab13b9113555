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
            s . f1-f8
            t1-t10v
            t11-t20v
        """,
    )
