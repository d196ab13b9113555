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
            s f1-f8
            . t1-t4> . . . .
            r1-r9
            r10-r18
            r19-r27
            r28-r35 .
        """,
    )
