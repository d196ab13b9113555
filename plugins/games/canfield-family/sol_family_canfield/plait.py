import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepDirection


@sol.game(
    "plait",
    aliases=["Braid", "Der Zopf", "Pigtail"],
    family="Canfield",
    skill="balanced",
    advice="Read the plait from its top before you choose a direction, and fill cells only with"
    " cards that go home soon.",
)
def plait() -> sol.Rules:
    """Unpick a braid of twenty cards. You choose whether all the foundations go up or down."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(cards=20, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Cells(8, cards=1, sources="w"),
        sol.Foundations(
            8, sol.Build.up_or_down(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(4, cards=1, capacity=1, refill="r", layout=sol.Layout.GRID, columns=4),
        KeepDirection("f", together=True),
        pack=sol.pack(2),
        shape="""
            .  t1 rv t2 .  . s  . f1 f2
            c1 c2 .  c5 c6 . wv . f3 f4
            c3 c4 .  c7 c8 . .  . f5 f6
            .  t3 .  t4 .  . .  . f7 f8
        """,
    )
