import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings


@sol.game(
    "patriarchs",
    family="Up and down",
    skill="mostly luck",
    advice="A card that you play from the square is replaced from the waste, so time it to catch a"
    " card that you will soon need.",
)
def patriarchs() -> sol.Rules:
    """Nine cards that refill themselves feed foundations from both ends, in two passes of the
    stock."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(cards=1),
        *aces_and_kings(laid_out=True),
        sol.Tableau(9, cards=1, refill="w s", layout=sol.Layout.GRID, columns=3),
        pack=sol.pack(2),
        shape="""
            f1  .   t1  t2  t3  .   f5
            f2  .   t4  t5  t6  .   f6
            f3  .   t7  t8  t9  .   f7
            f4  .   s   w   .   .   f8
        """,
    )
